# Heidi Erfunden, 11. Okt. 2024
# Open a bank vault by guessing the letters on its two dials.
import sys
from random import SystemRandom


class Dial:
    """One secret letter."""

    def __init__(self, name, letter):
        self.name, self.letter, self.open = name, letter, False

    def turn(self, guess):
        self.open = guess == self.letter
        if self.open:
            return f"{self.name} dial: ✔"
        gap = abs(ord(guess[:1] or "?") - ord(self.letter))
        return f"{self.name} dial: ✘ ({'warm' if gap < 4 else 'cold'})"


letters = sys.argv[3:]
if sys.argv[2] == "PLAYER":
    letters = [SystemRandom().choice("bellingham") for _ in range(2)]
dials = [Dial("Upper", letters[0]), Dial("Lower", letters[1])]
print("Grüezi! Guess the letters on the upper (1st) and lower (2nd) dial.")
for left in range(int(sys.argv[1]), 0, -1):
    guess = input(f"{left} min to the alarm. Letter: ")
    print("   |   ".join(d.turn(guess) for d in dials if not d.open))
    if all(d.open for d in dials):
        print("You win all the chocolate.")
        break
else:
    print(f"Alarm! No tries left. Combination: {letters[0]}/{letters[1]}")
