# name: Bram Tuilagi-Ness
# date: 10/24
# this is the game where you guess letters
import sys
import random
tries = int(sys.argv[1])
mode = sys.argv[2]
letters = ["b","e","l","l","i","n","g","h","a","m"]
num1 = random.randint(0,9)
num2 = random.randint(0,9)
A = letters[num1]
B = letters[num2]
if mode == "DEBUG":
    A = sys.argv[3]
    B = sys.argv[4]
    print("debug on",A,B)
print("find the two letters im thinking of (bellingham)")
state = "none"
used = 0
while used < tries and state != "both":
    print("type a letter")
    g = input()
    used = used + 1
    if state == "none":
        if g == A and g == B:
            print("thats both of them")
            state = "both"
        elif g == A:
            print("thats the first one but not the second one")
            state = "A"
        elif g == B:
            print("thats the second one but not the first one")
            state = "B"
        else:
            print("thats neither of them")
    elif state == "A":
        if g == B:
            print("thats the second one")
            state = "both"
        else:
            print("thats not the second one")
    elif state == "B":
        if g == A:
            print("thats the first one")
            state = "both"
        else:
            print("thats not the first one")
if state == "both":
    print("You Win")
else:
    print("no more tries")
    print("first one was",A)
    print("second one was",B)
