#marisol testcase
import random
def display_title():
    print("GUESS THE NUMBER")
def play_game():
    n=random.randint(1,10)
    win=False
    while not win:
        g=int(input("enter guess: "))
        if g==n:
            win=True
            print("You guessed it")
        elif g<n:
            print("Too low")
        else:
            print("Too high")
def main():
    display_title
    y="yes"
    while y=="yes":
        play_game()
        y=input("again? yes/no: ")
main()
