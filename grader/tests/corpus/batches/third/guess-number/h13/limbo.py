# Limbo party by Calypso Invented
import random


def display_title():
    # party flyer
    print("🌴 LIMBO! Guess the height of the bar, 1 to 10 🌴")
    print("I shout 'Too low' or 'Too high' until 'You guessed it'.")


def play_game():
    # one dance
    bar = random.randint(1, 10)
    coconuts = 5
    while coconuts:
        bend = int(input("🥥" * coconuts + " How low can you go? "))
        if bend == bar:
            print("Irie! You guessed it!")
            return
        print("Too low, mon!" if bend < bar else "Too high, mon!")
        coconuts -= 1
    print("The band goes home. The bar was at", bar)


def main():
    display_title()
    dancing = "yes"
    while dancing == "yes":
        play_game()
        dancing = input("One more song? (yes/no) ")


main()
