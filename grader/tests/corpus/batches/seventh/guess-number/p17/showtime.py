# Game show version -- Zubair Mellencourt
import random
import sys
import time


def host(line):
    # typewriter effect
    for letter in line:
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.004)
    print()


def display_title():
    host("$$$ WHO WANTS TO GUESS A NUMBER? $$$")
    host("Tonight's number is somewhere from 1 to 10.")


def play_game():
    # the contestant has three lives
    prize_number = random.randint(1, 10)
    lives = 3
    while lives > 0:
        final = int(input("[" + "♥" * lives + "] Your guess: "))
        if final == prize_number:
            host("Ladies and gentlemen... You guessed it!")
            return
        elif final < prize_number:
            host("Ooh, too low.")
        else:
            host("Ooh, too high.")
        lives -= 1
    host("Out of lives! The number was " + str(prize_number) + ".")


def main():
    display_title()
    on_air = input("Are you ready? (y/n) ").lower()
    while on_air in ("y", "yes"):
        play_game()
        on_air = input("Stay for another round? (y/n) ").lower()
    host("Good night, everybody!")


main()
