"""A two-letter guessing game with PLAYER and DEBUG modes."""
import random
import sys


def main():
    print("🎮 Welcome! Guess both secret letters.")
    secret = sys.argv[3:5] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
    found = [False, False]
    for attempt in range(1, int(sys.argv[1]) + 1):
        guess = input(f"Attempt {attempt} - enter a letter: ").strip().lower()
        for i, label in enumerate(("first", "second")):
            if found[i]:
                continue
            found[i] = guess == secret[i]
            print(f"✅ '{guess}' matches the {label} letter!" if found[i] else f"❌ '{guess}' doesn't match the {label} letter.")
        if all(found):
            print("🎉 You win!")
            return
    print(f"Out of guesses! The letters were '{secret[0]}' and '{secret[1]}'.")


main()
# Let me know if you'd like me to add input validation!
