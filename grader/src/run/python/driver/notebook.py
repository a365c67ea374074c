"""Runs the script that stands for a notebook as Jupyter's "Run All" would run its cells.

Each cell shows the value of its last expression, and a mistake in one stops the run only there.
When the notebook is loaded for its functions, the later cells run all the same.
"""

from __future__ import annotations

import _ast
import builtins
import sys
from importlib.machinery import PathFinder
from types import CodeType, ModuleType
from typing import Any, NoReturn

HEADING = b"# %% notebook\n\n"
_CELL = "\n# %% cell "


class _Cells:
    """What the compiled cells call on. Each runs within a `with` of this."""

    def __init__(self, name: str) -> None:
        self._goes_on = name != "__main__"
        self._first: BaseException | None = None
        _lend_display()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        is_passed_over = self._goes_on and isinstance(error, Exception)
        if is_passed_over and self._first is None:
            self._first = error
        return is_passed_over

    def finish(self) -> None:
        if self._first:
            raise self._first

    @staticmethod
    def show(value: object) -> None:
        # An address differs from run to run, and is nobody's answer.
        if value is not None and " at 0x" not in (text := repr(value)):
            print(text)


def compiled(source: bytes, path: str) -> CodeType:
    tree = parsed(source, path)
    tree.body += _parse("__cell__.finish()", path, 1).body
    code: CodeType = compile(tree, path, "exec", dont_inherit=True)
    return code


def parsed(source: bytes, path: str) -> Any:
    """A tree with a `with` for each cell."""
    vars(builtins)["__cells__"] = _Cells
    tree = _parse("__cell__ = __cells__(__name__)", path, 1)
    futures: list[Any] = []
    line = 1
    for text in source.decode(errors="replace").replace(_CELL, "\0#").split("\0"):
        body = _statements(text, path, line)
        futures += [it for it in body if getattr(it, "module", None) == "__future__"]
        # Either would be refused after the statements of another cell.
        body = [it for it in body if it not in futures and not isinstance(it, _ast.Global)]
        if body:
            guard = _parse("with __cell__: pass", path, line).body[0]
            guard.body = body
            tree.body.append(guard)
        line += text.count("\n") + 1
    tree.body = [*futures, *tree.body]
    return tree


def _parse(text: str, path: str, line: int) -> Any:
    return compile("\n" * (line - 1) + text, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def _statements(text: str, path: str, line: int) -> list[Any]:
    try:
        tree = _parse(text, path, line)
        # Some mistakes, such as a stray `return`, are found only now.
        compile(tree, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        line = min(error.lineno or line, line + text.rstrip().count("\n"))
        tree = _parse(
            f"raise {type(error).__name__}({error.msg!r}, ({path!r}, {line}, 1, ''))", path, line
        )
    body: list[Any] = tree.body
    if body and _is_shown(body[-1]) and not text.rstrip().endswith(";"):
        shown = _parse("__cell__.show(0)", path, body[-1].lineno).body[0]
        shown.value.args = [body[-1].value]
        body[-1] = shown
    return body


def _is_shown(statement: Any) -> bool:
    """A text that stands alone is a comment, and a bare `input` is a pause."""
    if not isinstance(statement, _ast.Expr):
        return False
    value: Any = statement.value
    if isinstance(value, _ast.Constant):
        return not isinstance(value.value, str)
    return getattr(getattr(value, "func", None), "id", None) != "input"


def _display(*values: object, **_: object) -> None:
    for value in values:
        print(repr(value))


def _lacking(name: str) -> NoReturn:
    raise AttributeError(name) if name.startswith("__") else ModuleNotFoundError(name="IPython")


def _lend_display() -> None:
    """Beginners use IPython to show values and to clear the screen, which needs no IPython."""
    vars(builtins)["display"] = _display
    if "IPython" in sys.modules or PathFinder.find_spec("IPython"):
        return
    package, module = ModuleType("IPython"), ModuleType("IPython.display")
    vars(module).update(display=_display, clear_output=lambda wait=False: None)
    vars(package).update(display=module, get_ipython=lambda: None)
    for lent in (package, module):
        vars(lent)["__getattr__"] = _lacking
        sys.modules[lent.__name__] = lent
