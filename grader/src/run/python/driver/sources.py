"""Compiles the student's files. What a template has compiled, its children need not."""

from __future__ import annotations

import io
from _ast import AST, PyCF_ONLY_AST
from types import CodeType
from typing import Any, Iterator

from . import notebook

_programs: dict[str, CodeType] = {}

# By path and source, since a run may rewrite a module before it imports it.
_modules: dict[tuple[str, bytes], CodeType] = {}


def read(path: str) -> bytes:
    with io.FileIO(path) as file:
        return file.readall()


def program(path: str) -> CodeType:
    """The file as `python FILE` reads it."""
    if path not in _programs:
        source = read(path)
        _refuse_as_python_would(source, path)
        _programs[path] = _compile(source, path)
    return _programs[path]


def module(path: str) -> CodeType:
    """The file as `import` reads it."""
    key = path, read(path)
    if key not in _modules:
        _modules[key] = _compile(key[1], path)
    return _modules[key]


def statements(path: str) -> list[Any]:
    """Those at the top level of a file that has run, or none if it has changed since."""
    try:
        source = read(path)
        if source.startswith(notebook.HEADING):
            cells = notebook.parsed(source, path).body
            return [statement for cell in cells for statement in getattr(cell, "body", ())]
        tree: Any = compile(source, path, "exec", PyCF_ONLY_AST, dont_inherit=True)
        return list(tree.body)
    except (OSError, SyntaxError, ValueError):
        return []


def walk(root: object) -> Iterator[Any]:
    """The module `ast` has this too, but every run would pay for loading it."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += node
        elif isinstance(node, AST):
            yield node
            pending += vars(node).values()


def _compile(source: bytes, path: str) -> CodeType:
    if source.startswith(notebook.HEADING):
        return notebook.compiled(source, path)
    return compile(source, path, "exec", dont_inherit=True)


def _declares_coding(source: bytes) -> bool:
    """It may be in a comment on the first line, or on the second if the first has no code."""
    for line in source.splitlines()[:2]:
        if line.strip() and not line.lstrip().startswith(b"#"):
            break
        if b"coding:" in line or b"coding=" in line:
            return True
    return False


def _refuse_as_python_would(source: bytes, path: str) -> None:
    """`compile` lets bad bytes pass in a comment, where `python file.py` does not."""
    offset, message = source.find(b"\0"), "source code cannot contain null bytes"
    if not _declares_coding(source) and not source.startswith(b"\xef\xbb\xbf"):
        try:
            source.decode()
        except UnicodeDecodeError as error:
            offset = error.start
            message = (
                f"Non-UTF-8 code starting with '\\x{source[offset]:02x}', but no encoding declared"
            )
    if offset >= 0:
        raise SyntaxError(message, (path, source.count(b"\n", 0, offset) + 1, 1, ""))
