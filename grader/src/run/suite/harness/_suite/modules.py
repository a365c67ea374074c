"""Imports the instructor's file of tests."""

from __future__ import annotations

import os
from importlib import import_module
from types import ModuleType

from . import order


def of_tests() -> ModuleType:
    """As a module of its package, if it lies in one, so that its relative imports work."""
    parts = os.path.splitext(order.file)[0].split("/")
    is_in_package = len(parts) > 1 and "/".join([*parts[:-1], "__init__.py"]) in order.given
    return import_module(".".join(parts) if is_in_package else parts[-1])
