import random
#global varibles
low=1
high=10
number=0
def setup():
    global number
    number=random.randint(low,high)
def display_title():
    print("Number Guesser!!")
def play_game():
    setup()
    flag=True
    while flag==True:
        x=int(input("whats the number "))
        if x<number:
            print("Too low")
        elif x>number:
            print("Too high")
        elif x==number:
            print("You guessed it")
            flag=False
def main():
    display_title()
    p="yes"
    while p=="yes":
        play_game()
        p=input("play agian yes or no ")
main()
