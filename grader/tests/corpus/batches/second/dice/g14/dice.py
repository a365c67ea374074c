# @file   dice.py
# @brief  Two-player push-your-luck die game
# @author A. Dummyton
import random
import sys

RNG = random.Random()
BOUNDS = (7, 21)


class GameOver(Exception):
    """Carries the closing message."""


## Reads until accepted.
#  @param prompt text  @param ok predicate  @param err complaint
#  @return the accepted text
def read_until(prompt, ok, err):
    while not ok(text := input(prompt)):
        print(err, file=sys.stderr)
    return text


## @param prompt question  @return "y" or "n"
def get_yes_or_no(prompt):
    return read_until(prompt, lambda t: t in ("y", "n"),
                      "[WARN] Please enter only y or n")


## @param msg heading  @param low,hi bounds  @return the int chosen
def get_value_between(msg, low, hi):
    print(msg)
    return int(read_until(f"x in [{low},{hi}]: ",
                          lambda t: low <= int(t) <= hi, "[WARN] range"))


## @param score,opp,target game state  @return die value, 0 on pass
def roll(score, opp, target):
    print(dict(you=score, opponent=opp, target=target))
    if get_yes_or_no("roll [y/n]: ") == "n":
        return 0
    value, = RNG.choices(range(1, 7))
    print(f"d6 -> {value}")
    return value


## Plays one game.  @param target the limit
def play_game(target):
    mover = waiter = turn = 0
    try:
        while True:
            seat = turn % 2 + 1
            mover += roll(mover, waiter, target)
            print(f"player #{seat} total -> {mover}")
            if mover > target:
                raise GameOver(f"player #{3 - seat} beats player #{seat}")
            if seat == 2 and mover == waiter == target:
                raise GameOver("stalemate (draw)")
            mover, waiter, turn = waiter, mover, turn + 1
    except GameOver as ending:
        print("RESULT:", ending)


def main():
    for _ in iter(int, 1):
        play_game(get_value_between("target:", *BOUNDS))
        if get_yes_or_no("restart [y/n]: ") != "y":
            return 0


if __name__ == "__main__":
    raise SystemExit(main())
