#Rue Bogus
import random
def display_title():
    print("Guess The Number Game")
    print("pick from 1-10")
def play_game():
    r=random.randint(1,10)
    g=-1
    while not g==r:
        g=int(input("Guess:"))
        if g<r:
            print("Too low")
        elif g>r:
            print("Too high")
        elif g==r:
            print("You guessed it")
def main():
    display_title
    a="yes"
    while a=="yes":
        play_game()
        a=input("Agian? yes/no:")
main()
