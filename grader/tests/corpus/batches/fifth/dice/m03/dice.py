#dice game lab 4 dewey nobody
import random
def get_yes_or_no(prompt):
    #gets y or n
    while 1==1:
        a=input(prompt)
        if a in "yn":
            return a
        print("please enter only y or n")
def get_value_between(msg,low,hi):
    #gets number inbetween
    print(msg)
    a=int(input(str(low)+"-"+str(hi)+": "))
    while a not in range(low,hi+1):
        print("no")
        a=int(input(str(low)+"-"+str(hi)+": "))
    return a
def roll(score,opp,target):
    #rolls
    print("you",score,"them",opp,"targit",target)
    r=0
    if get_yes_or_no("roll? ")=="y":
        r=random.randint(1,6)
        print("roled",r)
    return r
def play_game(target):
    #the game
    a=0
    b=0
    over=0
    while over==0:
        print("p1")
        a=a+roll(a,b,target)
        print("p1 has",a)
        if a>target:
            over=2
        else:
            print("p2")
            b=b+roll(b,a,target)
            print("p2 has",b)
            if b>target:
                over=1
            elif a==b==target:
                over=3
    if over==3:
        print("tie")
    else:
        print("p"+str(over),"won")
def main():
    x="y"
    while x=="y":
        t=get_value_between("targit?",7,21)
        play_game(t)
        x=get_yes_or_no("agian? ")
main()
