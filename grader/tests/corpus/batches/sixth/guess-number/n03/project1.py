import random
#title
def display_title():
    print("NUMBER GESSING GAME 1-10")
#game
def play_game():
    x=random.randint(1,10)
    done=0
    while done==0:
        g=input("num: ")
        if int(g)==x:
            done=1
        if int(g)>x:
            print("too high")
        if int(g)<x:
            print("too low")
    if done==1:
        print("you guesed it")
def main():
    display_title()
    a="y"
    while 1:
        if a=="y":
            play_game()
        else:
            break
        a=input("agian y/n ")
main()
