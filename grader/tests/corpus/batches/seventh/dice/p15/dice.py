"""dice game for two players, dont go over the target. Alaric Pumphreys"""
import random
def get_yes_or_no(prompt):
    """y or n for the prompt"""
    for i in range(100000):
        Answer=input(prompt)
        if Answer=="y":
            return Answer
        if Answer=="n":
            return Answer
        print("Please enter only y or n")
def get_value_between(msg,low,hi):
    """number for the target"""
    print(msg)
    Number=int(input("Enter a number between %d and %d:"%(low,hi)))
    if Number>=low and Number<=hi:
        return Number
    else:
        print("Error!")
        Number=get_value_between(msg,low,hi)
        return Number
def roll(score,opp,target):
    """rolls if they want to"""
    print("Score=%d Opponent=%d Target=%d"%(score,opp,target))
    Answer=get_yes_or_no("Roll(y/n):")
    Roll=0
    if Answer=="y":
        Roll=Roll+random.randrange(1,7,1)
        print("Roll=%d"%(Roll))
    elif Answer=="n":
        pass
    return Roll
def play_game(target):
    """does the turns"""
    List1=[]
    List2=[]
    while 1==1:
        print("player1 turn")
        List1.append(roll(sum(List1),sum(List2),target))
        print("player1 score=%d"%(sum(List1)))
        if sum(List1)>=target+1:
            print("player1 lost, player2 won")
            return None
        print("player2 turn")
        List2.append(roll(sum(List2),sum(List1),target))
        print("player2 score=%d"%(sum(List2)))
        if sum(List2)>=target+1:
            print("player2 lost, player1 won")
            return None
        if sum(List1)==target and sum(List2)==sum(List1):
            print("you tied")
            return None
def main():
    Target=get_value_between("Target value",7,21)
    play_game(Target)
    Answer=get_yes_or_no("Play again(y/n):")
    if Answer=="y":
        main()
main()
