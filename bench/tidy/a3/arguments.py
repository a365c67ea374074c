"""Reads whole numbers from the command line.

Author: the grader project
Date: 2026-12-25
"""

import argparse


def whole_numbers(*names: str) -> list[int]:
    """Return one number for each name, in order."""
    parser = argparse.ArgumentParser()
    for name in names:
        parser.add_argument(name, type=int)
    return list(vars(parser.parse_args()).values())
