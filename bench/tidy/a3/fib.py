"""Print a Fibonacci number and an estimate of the golden ratio.

Author: the grader project
Date: 2026-12-25
"""

from dataclasses import dataclass

from arguments import whole_numbers


@dataclass(frozen=True)
class Pair:
    """Two neighbours in the sequence."""

    before: int = 0
    value: int = 1


def main() -> None:
    """Step along the sequence, and report where it ends."""
    (n,) = whole_numbers("n")
    pair = Pair()
    for _ in range(n - 1):
        pair = Pair(pair.value, pair.before + pair.value)
    print("Fibonacci number:", pair.value)
    # The first number has only zero before it.
    print("Golden ratio estimate:", pair.value / pair.before if pair.before else "infinity")


if __name__ == "__main__":
    main()
