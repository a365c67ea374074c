"""Print a circulant matrix.

Author: the grader project
Date: 2026-12-25
"""

from dataclasses import dataclass

from arguments import whole_numbers


@dataclass(frozen=True)
class Matrix:
    """A square whose rows each shift one place to the right."""

    side: int
    corner: int

    def row(self, number: int) -> str:
        """Return one row as text."""
        return " ".join(str((self.corner - number + at) % self.side) for at in range(self.side))


def main() -> None:
    """Print the matrix, if there is one."""
    matrix = Matrix(*whole_numbers("side", "corner"))
    if matrix.corner not in range(matrix.side):
        print(f"The top-left number must be between 0 and {matrix.side - 1}.")
        return
    for number in range(matrix.side):
        print(matrix.row(number))


if __name__ == "__main__":
    main()
