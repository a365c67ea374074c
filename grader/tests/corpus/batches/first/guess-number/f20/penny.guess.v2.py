# Penny Makebelieve - guess the number with a shrinking range
import random


def display_title():
    """Print the title and what the replies mean."""
    print("-- Guess the Number --")
    print("Too low? Aim up. Too high? Aim down. Stop at 'You guessed it'.")


def play_game():
    """Play once, reminding the player what is still possible."""
    secret = random.randint(1, 10)
    floor, ceiling = 1, 10
    while True:
        guess = int(input(f"Between {floor} and {ceiling}: "))
        if guess < secret:
            floor = max(floor, guess + 1)
            print("Too low - go higher.")
        elif guess > secret:
            ceiling = min(ceiling, guess - 1)
            print("Too high - go lower.")
        else:
            print("You guessed it! Not too high, not too low.")
            return secret


def main():
    """Show the title, play, and offer another game."""
    display_title()
    play_game()
    if input("Play again? [Y/n] ").strip().lower() in ("", "y", "yes"):
        main()


main()
