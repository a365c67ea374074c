"""Runs a fixture's statements as Python's prompt would, with the program's names in scope."""

from __future__ import annotations

import _ast
import builtins
import sys
from types import CodeType, ModuleType
from typing import Any, NoReturn

from . import calls, chance, ending, frames, objects, sources, steps

_FILE = "<statements>"


class Statements:
    def __init__(self, code: str, program: ModuleType) -> None:
        self.lines = code.split("\n")
        self.program = program
        try:
            self.tree: Any = compile(code, _FILE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        except SyntaxError as error:
            line = error.lineno or 1
            steps.log(steps.raised(error), (error.text or "").strip(), line)
            ending.end({"exited": 0})
        names = [node for node in sources.walk(self.tree) if isinstance(node, _ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, _ast.Store)}
        self.borrowed = {name.id for name in names} - own

    def missing(self) -> list[str]:
        """The names that they need of the program, and that it has not defined."""
        found = self._from_program()
        return [it for it in self.borrowed if it not in found and not hasattr(builtins, it)]

    def may_wait_for(self, code: CodeType) -> bool:
        """Whether the file may yet define one of those."""
        return any(calls.may_define(code, name) for name in self.missing())

    def run(self, picks: list[chance.Pick]) -> NoReturn:
        for name in self.borrowed:
            calls.restore(name, self.program)
        calls.uncover_builtins(self.program)
        calls.begin(picks)
        frames.called_from = Statements.run.__code__
        # Apart from the program's, so that no variable of theirs can spoil one of the student's.
        scope: dict[str, object] = {"__name__": "__statements__"}
        for statement in self.tree.body:
            scope.update(self._from_program())
            self._run_one(statement, scope)
        ending.flush_files()
        ending.end({"exited": 0})

    def _run_one(self, statement: Any, scope: dict[str, object]) -> None:
        line = statement.end_lineno
        code = "\n".join(self.lines[statement.lineno - 1 : line])

        def display(value: object) -> None:
            if value is not None:
                steps.log(steps.value(value), code, line)

        gave: object = steps.NOTHING
        try:
            if isinstance(statement, _ast.Expr):
                value = eval(_compile(_ast.Expression(statement.value), "eval"), scope)
                if value is not None or not self._is_procedure(statement.value):
                    gave = steps.value(value)
            else:
                sys.displayhook = display
                exec(_compile(_ast.Interactive([statement]), "single"), scope)
        except BaseException as error:
            gave = steps.raised(error)
        steps.log(gave, code, line)

    def _from_program(self) -> dict[str, object]:
        namespaces = calls.all_globals(self.program)
        found: dict[str, object] = {}
        for name in self.borrowed:
            function = calls.find(name, namespaces)
            if hasattr(builtins, name):
                # Beginners call their variables `sum` and `list`.
                if name in namespaces[0] and objects.is_students(function):
                    found[name] = function
            elif holder := next((it for it in namespaces if name in it), None):
                # Another right program need not import the same modules.
                if not isinstance(holder[name], ModuleType):
                    found[name] = holder[name]
                elif function is not None:
                    found[name] = function
            elif function is not None:
                found[name] = function
        return found

    def _is_procedure(self, expression: Any) -> bool:
        """Whether it calls a function of the program's that never returns a value."""
        called = getattr(expression, "func", None)
        name = getattr(called, "id", None) or getattr(called, "attr", None)
        paths = filter(None, (it.get("__file__") for it in calls.all_globals(self.program)))
        nodes = (node for path in paths for node in sources.walk(sources.statements(path)))
        named = [it for it in nodes if isinstance(it, _ast.FunctionDef) and it.name == name]
        inner = (node for function in named for node in sources.walk(function))
        return bool(named) and not any(isinstance(it, _ast.Return) and it.value for it in inner)


def _compile(tree: Any, mode: str) -> CodeType:
    code: CodeType = compile(tree, _FILE, mode, dont_inherit=True)
    return code
