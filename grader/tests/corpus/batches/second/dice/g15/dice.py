#marisol testcase
#game were two people roll dice
import random
def get_yes_or_no(prompt):
    #ask y or n
    a=input(prompt)
    if a=="y" or a=="n":
        return a
    else:
        print("Please enter only y or n")
        return get_yes_or_no(prompt)
def get_value_between(msg,low,hi):
    #ask number
    print(msg)
    n=hi+1
    while n>hi or n<low:
        print("enter number between",low,"and",hi)
        n=int(input())
    return n
def roll(score,opp,target):
    #roll if they want
    print("your score:",score,"\nthere score:",opp,"\ntarget:",target)
    if get_yes_or_no("roll? ")=="y":
        n=random.choice([1,2,3,4,5,6])
        print("you rolled",n)
        return n
    return 0
def play_game(target):
    #take turns
    s1=0
    s2=0
    for i in range(100000):
        s1=s1+roll(s1,s2,target)
        print("player one:",s1)
        if s1>target:
            print("player two won")
            break
        s2=s2+roll(s2,s1,target)
        print("player two:",s2)
        if s2>target:
            print("player one won")
            break
        if s1==target==s2:
            print("its a draw")
            break
def main():
    a="y"
    while a=="y":
        play_game(get_value_between("whats the target",7,21))
        a=get_yes_or_no("play agian? ")
main()
