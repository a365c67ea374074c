"""Print a number in binary.

Author: the grader project
Date: 2026-12-25
"""

from arguments import whole_numbers


def main() -> None:
    """Halve the number until nothing is left."""
    (number,) = whole_numbers("number")
    digits = ""
    while number:
        digits = str(number % 2) + digits
        number //= 2
    print(digits or "0")


if __name__ == "__main__":
    main()
