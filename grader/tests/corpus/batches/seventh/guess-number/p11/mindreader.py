# Mind Reader 3000 -- Anouk Delacorte-Pym
import random

CHEERS = ["Bingo!", "Spot on!", "Nailed it!"]


def display_title():
    '''intro screen'''
    print("#" * 36)
    print("#" + "MIND READER 3000".center(34) + "#")
    print("#" * 36)


def ask_number():
    '''only lets 1..10 through'''
    while True:
        text = input("Read my mind (1-10): ")
        if text.isdigit() and 1 <= int(text) <= 10:
            return int(text)
        print("Hmm, that's not one of the choices.")


def play_game(name):
    '''one reading'''
    thought = random.randint(1, 10)
    reading = ask_number()
    while reading != thought:
        print("Too low :(" if reading < thought else "Too high :(")
        reading = ask_number()
    print(random.choice(CHEERS), "{} is correct, {}.".format(thought, name))


def main():
    display_title()
    name = input("What's your name? ").title()
    status = "yes"
    while status == "yes":
        play_game(name)
        status = ""
        while status not in ["yes", "no"]:
            status = input("One more round, " + name + "? (yes/no) ").lower()
    input("Press Enter to exit")


main()
