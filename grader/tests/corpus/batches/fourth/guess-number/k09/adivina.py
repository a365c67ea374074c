# Anacleto Nubarrón
import random as rd

def display_title():
    # show the title
    print("----- ADIVINA EL NÚMERO / GUESS THE NUMBER -----")

def play_game():
    # repeat until the player find the number
    secreto = rd.randint(1, 10)
    numero = None
    while numero != secreto:
        numero = int(input("Write a number of 1 to 10 --> "))
        if numero < secreto:
            print("Too low (muy bajo)")
        elif numero > secreto:
            print("Too high (muy alto)")
        else:
            print("¡You guessed it!")
    return secreto

def main():
    seguir = "y"
    while seguir == "y":
        display_title()
        play_game()
        seguir = input("You want play other time? (y/n) --> ")
    print("Adiós")

main()
