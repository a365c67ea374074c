"""Dice Duel: two players chase a target without busting (O. Placeholder)."""
import argparse
import secrets
from collections import Counter
from dataclasses import dataclass
from itertools import cycle

FACES = Counter()


@dataclass
class Player:
    """One competitor."""
    name: str
    score: int = 0


def paint(text, code):
    """Return text wrapped in the ANSI colour code."""
    return f"\033[{code}m{text}\033[0m"


def get_yes_or_no(prompt: str) -> str:
    """Ask prompt until the reply is y or n; return the reply."""
    while (reply := input(paint(prompt, 36)).lower()) not in {"y", "n"}:
        print(paint("✘ Please enter only 'y' or 'n'.", 31))
    return reply


def get_value_between(msg: str, low: int, hi: int) -> int:
    """Show msg and return an integer from low to hi."""
    print(paint(msg, 1))
    while (value := int(input(f"[{low}…{hi}] ❯ "))) not in range(low, hi + 1):
        print(paint("✘ out of range", 31))
    return value


def roll(score: int, opp: int, target: int) -> int:
    """Draw both scores against target; return the roll or 0."""
    for label, points in (("You", score), ("Rival", opp)):
        print(f"{label:<6}{'█' * points:░<{target}} {points}/{target}")
    if get_yes_or_no("Roll? ❯ ") == "n":
        return 0
    face = secrets.randbelow(6) + 1
    FACES[face] += 1
    print(chr(0x267F + face), paint(face, 33))
    return face


def play_game(target: int) -> None:
    """Play one duel to target."""
    one, two = Player("Player One"), Player("Player Two")
    for me, rival in cycle([(one, two), (two, one)]):
        print(f"── {me.name} ──")
        me.score += roll(me.score, rival.score, target)
        print(f"{me.name} ▸ {me.score}")
        if me.score > target:
            print(paint(f"{me.name} busts! Victory to {rival.name}", 32))
            return
        if me is two and me.score == rival.score == target:
            print("Dead heat: it's a draw, nobody wins.")
            return


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    while True:
        play_game(get_value_between("Choose a target", low=7, hi=21))
        print("Faces so far:", dict(FACES))
        if get_yes_or_no("Rematch? ❯ ") == "n":
            break


if __name__ == "__main__":
    main()
