"""Granny Fictitia's cookie jar: guess how many cookies are inside."""
from random import randint


def display_title():
    """Hang up the shop sign."""
    print("(::) (::)  GRANNY'S COOKIE JAR  (::) (::)")
    print("There are 1 to 10 cookies in the jar. I'll say too low or too high.")


def play_game(name):
    """Play one jar and return the number of tries."""
    cookies = randint(1, 10)
    tries = 1
    guess = int(input(f"How many cookies, {name}? "))
    while guess != cookies:
        if guess < cookies:
            print("Too low, dearie, I baked more than that.")
        else:
            print("Too high, dearie, my oven is only small.")
        tries += 1
        guess = int(input("Have another think: "))
    print("You guessed it! Take one while they're warm.")
    return tries


def main():
    """Run the shop."""
    display_title()
    name = input("And what do they call you, dear? ") or "dear"
    results = []
    hungry = "yes"
    while hungry == "yes":
        results.append(play_game(name))
        print("--- fridge door ---")
        for jar, tries in enumerate(results, 1):
            print(f"jar {jar}: {tries} tries")
        hungry = input("Shall I pop another batch in the oven? [yes/no] ").lower()
    print("Wrap up warm!")


if __name__ == "__main__":
    main()
