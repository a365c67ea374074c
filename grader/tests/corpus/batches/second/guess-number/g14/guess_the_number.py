"""
Guess the Number
Author: [Your Name]
"""
import random
import sys

MESSAGES = {-1: "📉 Too low! Aim higher.", 1: "📈 Too high! Aim lower.", 0: "🎉 You guessed it!"}


def confirm(question: str) -> bool:
    """Robustly ask a yes/no question."""
    while (reply := input(f"{question} (yes/no): ").strip().lower()) not in {"yes", "no"}:
        print("⚠️ Please type 'yes' or 'no'.")
    return reply == "yes"


def read_guess() -> int:
    """Prompt until a valid integer is given."""
    while True:
        try:
            return int(input("👉 Enter your guess: "))
        except ValueError:
            print("⚠️ That's not a number.")


def display_title() -> None:
    """Display the title and specifications."""
    print("🎯 GUESS THE NUMBER 🎯")
    print("1. I pick a number from 1 to 10.\n2. I reply 'Too low' or 'Too high'.\n3. 'You guessed it' ends the round.")


def play_game() -> None:
    """Run a single round."""
    secret, sign = random.randint(1, 10), None
    while sign != 0:
        guess = read_guess()
        sign = (guess > secret) - (guess < secret)
        print(MESSAGES[sign])


def main() -> int:
    display_title()
    playing = confirm("Are you ready to begin?")
    while playing:
        play_game()
        playing = confirm("🔄 Fancy another round?")
    return 0


if __name__ == "__main__":
    sys.exit(main())
