#dice game for 2 ppl dont go over the target
import random

def get_yes_or_no(prompt):
    #asks til its y or n
    a=input(prompt)
    if a=="y":
        return "y"
    elif a=="n":
        return "n"
    else:
        print("please enter only y or n")
        return get_yes_or_no(prompt)

def get_value_between(msg,low,hi):
    #gets number in the range
    print(msg)
    a=int(input(str(low)+" to "+str(hi)+": "))
    if a in range(low,hi+1):
        return a
    print("no")
    return get_value_between(msg,low,hi)

def roll(score,opp,target):
    #rolls if they want
    print("you",score,"oponent",opp,"targit",target)
    d=0
    if get_yes_or_no("roll? ")=="y":
        d=random.randrange(6)+1
        print("got",d)
    return d

def play_game(target):
    #the game
    a=0
    b=0
    t=1
    while t!=0:
        if t==1:
            print("p1 go")
            a=a+roll(a,b,target)
            print("p1 has",a)
            t=2
            if a>target:
                print("p2 winns")
                t=0
        elif t==2:
            print("p2 go")
            b=b+roll(b,a,target)
            print("p2 has",b)
            t=1
            if b>target:
                print("p1 winns")
                t=0
            if a==target:
                if b==target:
                    print("tie")
                    t=0

def main():
    play_game(get_value_between("targit?",7,21))
    if get_yes_or_no("agian? ")=="y":
        main()
main()
