# Solta a pipa! - Bia de Mentira
import random


def display_title():
    # título
    print("◆ PIPA NO CÉU - guess how high my kite is (1-10) ◆")


def play_game():
    # uma partida
    altura = random.randint(1, 10)
    palpite = int(input("Palpite: "))
    while palpite != altura:
        if palpite < altura:
            print("Too low, sobe mais!")
        else:
            print("Too high, desce!")
        palpite = int(input("Palpite: "))
        if palpite == altura:
            print("Arrasou! You guessed it!")
    print("A pipa volta para casa ~~~◆")


def main():
    display_title()
    bora = "s"
    while bora == "s":
        play_game()
        bora = input("Bora de novo? (s/n) ")


main()
