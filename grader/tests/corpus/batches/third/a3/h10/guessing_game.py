# Submitted by: Kalpanik Kumar
# Dated: 13th October, 2024
# Aim: To bowl out two secret letters within the given balls.
import sys
from random import randint
balls = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    stumps = [sys.argv[3], sys.argv[4]]
else:
    stumps = ["bellingham"[randint(0, 9)], "bellingham"[randint(0, 9)]]
print("Namaste! Two secret letters are batting. Guess them to get them out.")
while input("Shall we start the match? (y/n) ").lower().startswith("n"):
    print("No problem, take your chai.")
batting = [1, 2]
ball = 0
while ball < balls and batting:
    guess = input(f"Over {ball // 6}.{ball % 6 + 1}, bowl a letter: ")
    ball += 1
    for number in tuple(batting):
        if guess == stumps[number - 1]:
            print(f"HOWZAT! Letter no. {number} is correct!")
            batting.remove(number)
        else:
            print(f"Dot ball. Letter no. {number} is something else.")
    print(f"Scoreboard: {2 - len(batting)} down, {balls - ball} balls to go")
if batting:
    print("Balls are over. The secret letters were", stumps)
else:
    print("All out! You win the match!")
