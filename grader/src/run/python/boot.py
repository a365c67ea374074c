"""Receives the driver's modules on standard input, and starts it.

The grader sends a line of JSON, and then the modules as `probe.py` compiled them. A prestarted child
(`driver/prestart.py`) gets both marshalled.
"""

import sys

# The current folder may hold a student's files.
del sys.path[0]


class Annotation:
    """Stands for whatever the driver takes from `typing`, which is slow to load."""

    def __class_getitem__(cls, _: object) -> type:
        return cls


def boot() -> None:
    import builtins
    import marshal
    import types

    if sys.argv[1:] == ["child"]:
        setup = marshal.loads(sys.stdin.buffer.read(int(sys.stdin.buffer.readline())))
    else:
        # JSON of nothing but text and numbers is Python too, and `json` is slow to load.
        setup = eval(sys.stdin.buffer.readline())
        setup["boot"] = sys._getframe(1).f_code
        setup["modules"] = marshal.loads(sys.stdin.buffer.read(setup["size"]))
    typing = sys.modules["typing"] = types.ModuleType("typing")
    vars(typing).update(__path__=[], __getattr__=lambda _: Annotation)
    package = sys.modules["_grader"] = types.ModuleType("_grader")
    for name, code in setup["modules"]:
        module = sys.modules["_grader." + name] = types.ModuleType("_grader." + name)
        module.__package__ = "_grader"
        # A copy, so that a program which replaces a builtin leaves the driver alone.
        vars(module)["__builtins__"] = dict(vars(builtins))
        setattr(package, name, module)
        exec(code, vars(module))
    del sys.modules["typing"]
    package.server.serve(setup)


boot()
