# Professor Whiskers thinks of a number. By Fenna Figment.
import random

MOODS = ["*yawns*", "*licks paw*", "*knocks your pen off the desk*"]


def display_title():
    # the cat introduces the game
    print(" /\\_/\\   PROFESSOR WHISKERS'")
    print("( o.o )  NUMBER GAME (1 to 10)")


def play_game():
    # one round against the cat
    mice = random.randint(1, 10)
    while True:
        guess = int(input("=^.^= how many mice did I catch? "))
        if guess == mice:
            print("Purrr. You guessed it, human.")
            return
        print(random.choice(MOODS), "Too low." if guess < mice else "Too high.")


def main():
    # rounds go on until the player has had enough
    display_title()
    awake = "yes"
    treats = 0
    while awake == "yes":
        play_game()
        treats += 1
        print("Treats earned:", "><> " * treats)
        if input("Do you want to quit and let me nap? (y/n) ").lower().startswith("y"):
            awake = "no"
    print("zzz")


main()
