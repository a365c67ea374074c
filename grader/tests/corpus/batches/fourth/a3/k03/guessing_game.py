"""NostalgiaSoft's secret letter game.

Ondine Marzipan, 21 October 2024
"""
import random
import sys

BANNER = """
+------------------------------------+
|  NOSTALGIASOFT presents  LETTERS   |
+------------------------------------+
Two letters of BELLINGHAM are hidden. Find both to win.
"""


def play(secrets, limit):
    """Run the guessing phase. True if both were found."""
    hidden = dict(zip(("first", "second"), secrets))
    for turn in range(limit):
        guess = input(f"[{limit - turn} left] > ").strip().lower()
        for place in list(hidden):
            if hidden[place] == guess:
                print(f"  Nice! '{guess}' is the {place} letter.")
                del hidden[place]
            else:
                print(f"  Nope, '{guess}' isn't the {place} letter.")
        if not hidden:
            return True
    return False


def main():
    debug = sys.argv[2] == "DEBUG"
    secrets = sys.argv[3:5] if debug else random.choices("bellingham", k=2)
    print(BANNER)
    if play(secrets, int(sys.argv[1])):
        print("*** YOU WIN ***")
    else:
        print("No guesses left. I was hiding '{}' and '{}'.".format(*secrets))


if __name__ == "__main__":
    main()
