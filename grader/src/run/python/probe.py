"""Prints what the grader must know of an interpreter, one fact to a line, and then a zero byte.

It goes on to compile the driver, whose source comes on standard input.

It must reach the version check on any Python, and is started with `-E -S -c`.
"""

import sys

# The current folder may be a student's, with a site.py of its own.
del sys.path[0]


def probe() -> None:
    import site

    # A .pth file may add paths, which matter, and run code, which is slow and does not.
    vars(site)["exec"] = lambda *_: None
    site.main()
    version = ".".join(str(part) for part in sys.version_info[:3])
    facts = [version, sys.executable, sys.prefix, sys.base_prefix, *sys.path]
    sys.stdout.buffer.write("\n".join(facts).encode("utf-8", "replace") + b"\0")
    sys.stdout.buffer.flush()


def compile_driver() -> None:
    import marshal

    # JSON of nothing but text is Python too, and `json` is slow to load.
    sources = eval(sys.stdin.buffer.read())
    modules = [(name, compile(source, "<grader>/" + name, "exec")) for name, source in sources]
    sys.stdout.buffer.write(marshal.dumps(modules))


probe()
compile_driver()
