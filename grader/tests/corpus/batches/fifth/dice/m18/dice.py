import random

def get_yes_or_no(prompt):
    # ask y/n
    ok=False
    while ok==False:
        yn=input(prompt)
        if yn=="y" or yn=="n":
            ok=True
        else:
            print("Please enter only y or n")
    return yn

def get_value_between(msg,low,hi):
    # ask number
    print(msg)
    v=hi+1
    while v>hi or v<low:
        v=int(input("Between %s and %s:"%(low,hi)))
    return v

def roll(score,opp,target):
    # roll dice
    print("Yours",score,"Oponent",opp,"Target",target)
    yn=get_yes_or_no("Roll?")
    while yn=="y":
        v=random.randint(1,6)
        print("Rolled",v)
        return v
    return 0

def play_game(target):
    # play it
    s1=0
    s2=0
    while True:
        print("Player1")
        s1+=roll(s1,s2,target)
        print("Player1 score",s1)
        print("Player2")
        s2+=roll(s2,s1,target)
        print("Player2 score",s2)
        if s1>target:
            print("Player2 win")
            break
        if s2>target:
            print("Player1 win")
            break
        if s1==target and s2==target:
            print("Its a draw")
            break

def main():
    c=0
    while c==0:
        play_game(get_value_between("Target?",7,21))
        if get_yes_or_no("Again?")=="n":
            c=1

main()
