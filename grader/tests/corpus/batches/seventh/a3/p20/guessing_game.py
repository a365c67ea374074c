########################################
## NAME ...... Zinnia Korhonen-Abara
## DATE ...... Thursday, October 24
## ABOUT ..... Game show where letters hide behind two doors
########################################
import random
import string
import sys
from time import sleep


def random_letter():
    """Spin the alphabet until it stops on a bellingham letter."""
    while True:
        letter = random.choice(string.ascii_lowercase)
        if letter in "bellingham":
            return letter


def play(rounds, letters):
    """Run the rounds. True if both doors got opened."""
    closed = [1, 2]
    for number in range(1, rounds + 1):
        print(f"\n----- Round {number} of {rounds} -----")
        call = input("Contestant, call a letter: ").strip().lower()
        sleep(0.15)
        for door in closed[:]:
            if call == letters[door - 1]:
                print(f"DING DING! '{call}' is behind door {door}!")
                closed.remove(door)
            else:
                print(f"BZZT! No '{call}' behind door {door}.")
        if closed == []:
            return True
    return False


if sys.argv[2] == "DEBUG":
    prize = (sys.argv[3], sys.argv[4])
else:
    prize = (random_letter(), random_letter())

print("*** WHAT'S BEHIND THE DOOR? ***")
print("Rules:")
print(" 1. Two doors each hide one letter of BELLINGHAM.")
print(' 2. Open both and the host shouts "You win".')
print(" 3. Run out of rounds and it's game over.")
ready = input("Ready to play? (y/n) ")
while ready.strip().lower() not in ("y", "yes"):
    ready = input("Take your time. Ready now? (y/n) ")

if play(int(sys.argv[1]), prize):
    print("\n*** YOU WIN!!! ***")
else:
    print("\nAww, you're out of guesses. Let's see what you missed:")
    print(f"   Door 1: {prize[0]}")
    print(f"   Door 2: {prize[1]}")
print("*** Thanks for watching! ***")
