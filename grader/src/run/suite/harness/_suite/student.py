"""Imports a student's module although it starts its dialogue, as a beginner's often does.

A statement at its top level that asks for input, exits, or is a call that fails is skipped, and
the import goes on. Input that a test supplies, by replacing `input` or `sys.stdin`, is read
as usual.
"""

from __future__ import annotations

import ast
import builtins
import io
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType, TracebackType
from typing import Any, Sequence

from . import absent, order

# For the student, if any statement was skipped.
note: str | None = None

has_test_begun = False

# How many statements at the top level of a module are under way.
_depth = 0

# Whether the import under way has skipped one.
_has_skipped = False


def install() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8")
    vars(builtins).update(__statement__=_Statement, __asked__=_Asked)
    sys.meta_path.insert(0, _Finder())


class _Asked(BaseException):
    pass


class _Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: Any) -> int:
        if _depth:
            raise _Asked
        return 0


class _Statement:
    """Surrounds one statement at the top level."""

    def __init__(self, is_demo: bool) -> None:
        self.is_demo = is_demo

    def __enter__(self) -> None:
        global _depth
        _depth += 1

    def __exit__(
        self, kind: type[BaseException] | None, _: object, trace: TracebackType | None
    ) -> bool:
        global _depth, _has_skipped, note
        _depth -= 1
        # A test may run the whole program, and expect it to exit.
        fails = self.is_demo and kind and not issubclass(kind, (ImportError, MemoryError))
        if (
            trace
            and kind
            and (kind is _Asked or (not has_test_begun and (kind is SystemExit or fails)))
        ):
            _has_skipped = True
            file = order.within(trace.tb_frame.f_code.co_filename)
            what = {_Asked: "asks for input", SystemExit: "exits"}.get(
                kind, f"raises {kind.__name__}"
            )
            note = note or (
                f"{file} {what} as it is imported, so "
                f"line {trace.tb_lineno} was skipped. "
                'Put such code under `if __name__ == "__main__":`.'
            )
        # Later statements may lack what the skipped one would have set.
        return _has_skipped and kind is not MemoryError


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if not spec or not isinstance(spec.loader, SourceFileLoader):
            return None
        if order.within(spec.loader.path) in (None, *order.given):
            return None
        spec.loader = _Loader(name, spec.loader.path)
        return spec


class _Loader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return absent.Module(spec.name)

    def get_code(self, name: str) -> CodeType:
        global _has_skipped
        _has_skipped = _has_skipped and _depth > 0
        source, notebook = self.get_data(self.path), sys.modules["_grader.notebook"]
        blocks: list[Any]
        if source.startswith(notebook.HEADING):
            # The driver passes over a cell that fails.
            tree = notebook.parsed(source, self.path)
            blocks = [cell for cell in tree.body if isinstance(cell, ast.With)]
        else:
            tree = ast.parse(source, self.path)
            blocks = [tree]
        for node in ast.walk(tree):
            # A bare `except` in a loop would ask again for ever.
            if isinstance(node, ast.Try) and node.handlers:
                onward = ast.ExceptHandler(ast.Name("__asked__", ast.Load()), None, [ast.Raise()])
                node.handlers.insert(0, onward)
        for block in blocks:
            block.body = [_surrounded(statement) for statement in block.body]
        ast.fix_missing_locations(tree)
        code: CodeType = compile(tree, self.path, "exec", dont_inherit=True)
        return code


def _surrounded(statement: ast.stmt) -> ast.stmt:
    # A docstring and an import from `__future__` work only where they stand.
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_text or (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
        return statement
    is_demo = ast.Constant(isinstance(statement, ast.Expr))
    manager = ast.Call(ast.Name("__statement__", ast.Load()), [is_demo], [])
    return ast.copy_location(ast.With([ast.withitem(manager)], [statement]), statement)
