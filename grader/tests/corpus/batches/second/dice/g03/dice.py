#Brody Notreal
#two player dice game lab
import random
def get_yes_or_no(prompt):
    #gets y or n
    x=input(prompt)
    while x!="y" and x!="n":
        print("Please enter only y or n")
        x=input(prompt)
    return x
def get_value_between(msg,low,hi):
    #gets a number
    print(msg)
    x=low-1
    while x<low or x>hi:
        x=int(input("number between "+str(low)+" and "+str(hi)+" "))
    return x
def roll(score,opp,target):
    #rolls
    print("you have",score,"they have",opp,"target is",target)
    x=0
    if get_yes_or_no("roll ")=="y":
        x=random.randint(1,6)
        print("you roled",x)
    return x
def play_game(target):
    #the game
    a=0
    b=0
    while True:
        a=a+roll(a,b,target)
        print("player 1 has",a)
        if a>=target:
            print("player 2 wins")
            return
        b=b+roll(b,a,target)
        print("player 2 has",b)
        if b>=target:
            print("player 1 wins")
            return
        if a==target and b==target:
            print("draw")
            return
def main():
    x="y"
    while x=="y":
        play_game(get_value_between("target?",7,21))
        x=get_yes_or_no("agian ")
main()
