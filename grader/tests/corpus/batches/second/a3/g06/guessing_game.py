#*********************************
#*  DARLA MADEUP      CSCI 141   *
#*  10.10.24                     *
#*  GUESS THE LETTERS GAME       *
#*********************************
import sys
import random
def pick():
    r = random.randint(1, 9)
    if r == 1: return "b"
    elif r == 2: return "e"
    elif r == 3: return "l"
    elif r == 4: return "i"
    elif r == 5: return "n"
    elif r == 6: return "g"
    elif r == 7: return "h"
    elif r == 8: return "a"
    elif r == 9: return "m"
if sys.argv[2] == "PLAYER":
    L1 = pick()
    L2 = pick()
else:
    L1 = sys.argv[3]
    L2 = sys.argv[4]
print("I HAVE 2 LETTERS TRY AND GET THEM")
flag = 0
count = 0
while count < int(sys.argv[1]) and flag != 3:
    G = input("TYPE LETTER ")
    count = count + 1
    if flag == 0 and G == L1 and G == L2:
        print("THATS BOTH OF THEM")
        flag = 3
    elif flag == 0 and G == L1:
        print("THATS LETTER ONE BUT NOT LETTER TWO")
        flag = 1
    elif flag == 0 and G == L2:
        print("THATS LETTER TWO BUT NOT LETTER ONE")
        flag = 2
    elif flag == 0:
        print("THATS NIETHER ONE")
    elif flag == 1 and G == L2:
        print("THATS LETTER TWO")
        flag = 3
    elif flag == 1:
        print("THATS NOT LETTER TWO")
    elif flag == 2 and G == L1:
        print("THATS LETTER ONE")
        flag = 3
    elif flag == 2:
        print("THATS NOT LETTER ONE")
if flag == 3:
    print("YOU WIN!!!!!!")
else:
    print("NO GUESSES LEFT. LETTER ONE WAS " + L1)
    print("LETTER TWO WAS " + L2)
