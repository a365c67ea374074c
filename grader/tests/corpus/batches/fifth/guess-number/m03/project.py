#dewey nobody
import random
def display_title():
    print("number gessing game 1-10")
def play_game():
    n=random.randint(1,10)
    done=0
    while done==0:
        g=input("gess ")
        g=int(g)
        if g==n:
            done=1
        if g<n:
            print("to low")
        if g>n:
            print("to high")
    print("you gessed it")
    return
def main():
    display_title()
    x="yes"
    while x=="yes":
        play_game()
        x=input("agian yes or no ")
    if x=="no":
        print("ok by")
main()
