"""What a guess is told.

Author: the grader project
Date: 2026-12-25
"""

from dataclasses import dataclass
from enum import Enum


class Hint(Enum):
    """Which way a guess missed."""

    LOW = "Too low"
    HIGH = "Too high"


@dataclass(frozen=True)
class Round:
    """One secret number."""

    secret: int

    def hint(self, guess: int) -> Hint:
        """Return the hint for a wrong guess."""
        return Hint.LOW if guess < self.secret else Hint.HIGH
