"""Guess the Number. Gulliver Fakenham."""
from random import randint

LOW, HIGH = 1, 10


def main():
    """Title first, then games for as long as wanted."""
    display_title()
    choice = "1"
    while choice == "1":
        print("That took", play_game(), "goes.")
        print("What next?\n  1) Play again\n  2) Quit")
        choice = input("Choice: ").strip()


def display_title():
    """Print the heading."""
    print("Guess the Number".center(40, "-"))


def play_game():
    """Play once and return the number of goes."""
    answer = randint(LOW, HIGH)
    goes = 0
    while True:
        goes += 1
        attempt = int(input(f"Go {goes} ({LOW}-{HIGH}): "))
        if attempt == answer:
            print(f"Splendid, you guessed it: {answer}.")
            return goes
        print(f"{attempt} is too {'low' if attempt < answer else 'high'}.")


if __name__ == "__main__":
    main()
