"""What the grader has asked for, in a harness's arguments."""

from __future__ import annotations

import os
import sys

# The student's file, the file of tests, and the name of the one to run.
program, file, name = sys.argv[2:5]

# Whether to list the file's tests, and run none.
lists = sys.argv[1] == "list"

# The instructor's files.
given = sys.argv[5:]

root = os.path.join(os.getcwd(), "")


def within(path: str) -> str | None:
    """A file's name in the run's folder, if it lies there."""
    return path[len(root) :].replace(os.sep, "/") if path.startswith(root) else None


def path_of(name: str) -> str:
    return root + name.replace("/", os.sep)
