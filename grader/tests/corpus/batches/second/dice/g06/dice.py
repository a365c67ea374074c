#*********************************
#*  DARLA MADEUP                 *
#*  DICE GAME FOR 2 PEOPLE       *
#*********************************
import random
def get_yes_or_no(prompt):
    #ASKS PROMPT, GIVES BACK Y OR N
    flag = 0
    while flag == 0:
        A = input(prompt)
        if A == "y": flag = 1
        elif A == "n": flag = 1
        else: print("PLEASE ENTER ONLY Y OR N!!!")
    return A
def get_value_between(msg, low, hi):
    #GIVES BACK A NUMBER IN THE RANGE
    print(msg)
    flag = 0
    while flag == 0:
        print("SMALLEST=" + str(low))
        print("BIGGEST=" + str(hi))
        A = int(input("NUMBER="))
        if A < low: print("TO SMALL")
        elif A > hi: print("TO BIG")
        else: flag = 1
    return A
def roll(score, opp, target):
    #GIVES BACK THE DICE OR 0
    print("YOU=" + str(score), "OTHER=" + str(opp), "TARGET=" + str(target))
    if get_yes_or_no("ROLL THE DICE ") == "n":
        return 0
    D = random.randint(1, 6)
    if D == 1: print("ONE (1)")
    elif D == 2: print("TWO (2)")
    elif D == 3: print("THREE (3)")
    elif D == 4: print("FOUR (4)")
    elif D == 5: print("FIVE (5)")
    elif D == 6: print("SIX (6)")
    return D
def play_game(target):
    #DOES ONE GAME
    print("GO OVER AND THE OTHER PLAYER WINS. BOTH EXACT IS A DRAW")
    S1 = S2 = result = 0
    turn = 1
    while result == 0:
        if turn == 1:
            S1 = S1 + roll(S1, S2, target)
            print("PLAYER1 HAS", S1)
            turn = 2
        elif turn == 2:
            S2 = S2 + roll(S2, S1, target)
            print("PLAYER2 HAS", S2)
            turn = 1
        if S1 > target: result = 2
        elif S2 > target: result = 1
        elif turn == 1 and S1 == target and S2 == target: result = 3
    if result == 1: print("WINNER=PLAYER1 LOOSER=PLAYER2")
    elif result == 2: print("WINNER=PLAYER2 LOOSER=PLAYER1")
    elif result == 3: print("WINNER=NOBODY ITS A TIE")
def main():
    flag = "y"
    while flag == "y":
        T = get_value_between("PICK THE TARGET", 7, 21)
        play_game(T)
        flag = get_yes_or_no("GO AGEN ")
main()
