#!/usr/bin/env python3
# guessing_game.py -- Casimir Adeyemi-Lund -- Wed Oct 23 2024
# An 80s terminal game: find both letters of the password.
import secrets
import sys
import time

POOL = sorted(set("bellingham"))


def say(text):
    """Print like a slow modem."""
    for char in text:
        print(char, end="", flush=True)
        time.sleep(0.002)
    print()


def check(slot, secret, guess):
    """Report on one slot and return True on a hit."""
    hit = secret == guess
    say(f"SLOT {slot} ... " + ("MATCH" if hit else "NO MATCH"))
    return hit


budget = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    alpha, beta = sys.argv[3].lower(), sys.argv[4].lower()
else:
    alpha, beta = secrets.choice(POOL), secrets.choice(POOL)

print("\033[2J\033[H", end="")
say("NOSTALGIASOFT MAINFRAME (C) 1983")
say("THE PASSWORD HAS TWO SLOTS. CANDIDATES: " + " ".join(POOL).upper())
input("PRESS ENTER TO BEGIN")

alpha_done = beta_done = False
while budget and not (alpha_done and beta_done):
    guess = input(f"GUESS ({budget} LEFT)? ").strip().lower()
    budget -= 1
    alpha_done = alpha_done or check(1, alpha, guess)
    beta_done = beta_done or check(2, beta, guess)

if alpha_done and beta_done:
    say("ACCESS GRANTED. YOU WIN.")
else:
    say("OUT OF GUESSES. ACCESS DENIED.")
    say(f"PASSWORD WAS: {alpha.upper()} {beta.upper()}")
