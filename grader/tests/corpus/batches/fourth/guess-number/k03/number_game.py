"""Guess the Number, with a best score. Ondine Marzipan"""
import random

LOW, HIGH = 1, 10


def display_title():
    """Show the title and the rules."""
    print("=" * 44)
    print("GUESS THE NUMBER".center(44))
    print("=" * 44)
    print("I answer 'Too low' or 'Too high' until you")
    print("see 'You guessed it'. Fewer tries is better!")


def read_guess(attempt):
    """Return a whole number within the limits."""
    while True:
        text = input(f"Attempt {attempt} ({LOW}-{HIGH}): ").strip()
        if text.isdigit() and LOW <= int(text) <= HIGH:
            return int(text)
        print("That isn't one of the choices.")


def play_game():
    """Play one round and return the number of tries."""
    secret = random.randint(LOW, HIGH)
    tries = 1
    while (guess := read_guess(tries)) != secret:
        print(f"{guess} is too {'low' if guess < secret else 'high'}.")
        tries += 1
    print(f"You guessed it in {tries} {'try' if tries == 1 else 'tries'}!")
    return tries


def main():
    """Run rounds until the player stops."""
    display_title()
    results = []
    answer = "yes"
    while answer.startswith("y"):
        results.append(play_game())
        print(f"Best so far: {min(results)}")
        answer = input("Another round? [Y/N] ").strip().lower()
    print(f"Average tries: {sum(results) / len(results):.1f}")


if __name__ == "__main__":
    main()
