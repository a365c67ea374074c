# @file   guessing_game.py
# @brief  Two letter guessing game
# @author A. Dummyton
# @since  09Oct2024
import random
from itertools import product
from myutils import *


class Won(Exception):
    pass


rng = random.Random()
pair = rng.choice(list(product("bellingham", repeat=2))) if sys.argv[2] == "PLAYER" else tuple(sys.argv[3:5])
hidden = dict(enumerate(pair, 1))
log("mode=%s", sys.argv[2])
print("Two letters are hidden. Name them one at a time.")
try:
    for turn in range(int_arg(1)):
        guess = input(f"guess[{turn}]$ ")
        for place, letter in hidden.items():
            print(f"letter {place} {'==' if letter == guess else '!='} {guess}")
        hidden = {p: l for p, l in hidden.items() if l != guess}
        if not hidden:
            raise Won
    print("guesses exhausted; secret =", pair)
except Won:
    print("You win.")
