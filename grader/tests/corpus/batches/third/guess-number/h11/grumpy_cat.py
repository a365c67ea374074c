# a cat is thinking of a number. by Mittens Notacat
import random

SIGHS = ["*yawn*", "*knocks cup off table*", "*slow blink*"]


def display_title():
    # cat
    print(" /\\_/\\   GUESS MY NUMBER, HUMAN\n( -.- )  one to ten")


def play_game():
    # the cat tolerates one game
    number = random.randint(1, 10)
    while True:
        guess = int(input("well? "))
        if guess == number:
            print("ugh. you guessed it.")
            return
        print(random.choice(SIGHS), "too", "low." if guess < number else "high.")


def main():
    display_title()
    playing = "yes"
    while playing == "yes":
        play_game()
        if input("do you want to quit and let me sleep? (yes/no) ") == "yes":
            playing = "no"
    print("finally. zzz")


main()
