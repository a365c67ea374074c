# Professor Whiskers thinks of a number 🐱  (Mimi Makebelieve)
import random


def display_title():
    """Say hello."""
    print(" /\\_/\\ ")
    print("( o.o )  Professor Whiskers' Guess the Number")
    print(" > ^ < ")


def play_game():
    """Hide some fish and take guesses."""
    fish = random.randint(1, 10)
    print("I ate between 1 and 10 fish today.")
    while (guess := int(input("How many, human? 🐟 "))) != fish:
        if guess < fish:
            print(f"Mrrp, {guess} is too low. I am hungrier than that.")
        else:
            print(f"Hiss! {guess} is too high. How rude.")
    print(f"Purr... you guessed it, {fish} exactly! 🎉")


def main():
    """Keep the cat entertained."""
    display_title()
    mood = input("How are you feeling today? ")
    print(f"'{mood}'. Fascinating. Anyway.")
    playing = "yes"
    while playing == "yes":
        play_game()
        print("That was fun. Shall we do it all over?")
        playing = "yes" if input("Type Y to pet the cat again, N to let it nap: ").lower().startswith("y") else "no"
    print("zzz")


main()
