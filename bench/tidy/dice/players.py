"""The state of one player.

Author: the grader project
Date: 2026-12-25
"""

from dataclasses import dataclass


@dataclass
class Player:
    """A player's number and points."""

    number: int
    score: int = 0
