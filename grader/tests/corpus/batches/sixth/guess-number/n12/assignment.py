#Gus Pseudonym
import random
def display_title():
    print("Number Guesser!!")
def play_game():
    num=str(random.randint(1,10)) #make it str so it matchs the input
    guess=""
    while guess!=num:
        guess=input("guess 1-10:")
        if guess==num:
            print("You guessed it")
            continue
        if guess<num:
            print("Too low")
            continue
        print("Too high")
def main():
    display_title()
    v="yes"
    while v=="yes":
        play_game()
        v=input("play agin?(yes/no):")
        if v=="no":
            return
main()
