# Dottie Nonesuch
# Oct 22 2024
# A3 part 3, guess two letters
import sys
import random
def lose():
    print("game over, no tries left")
    print("first letter:",one)
    print("second letter:",two)
    exit()
def only(which,letter,tries):
    # just one letter to go
    for t in range(tries):
        g=input("guess: ")
        if g==letter:
            print("you win")
            exit()
        print("the",which,"letter is not",g)
    lose()
print("find my two letters!")
tries=int(sys.argv[1])
if sys.argv[2]=="DEBUG":
    one=sys.argv[3]
    two=sys.argv[4]
if sys.argv[2]=="PLAYER":
    one=random.sample("bellingham",1)[0]
    two=random.sample("bellingham",1)[0]
while tries>0:
    g=input("guess: ")
    tries=tries-1
    if g==one and g==two:
        print("you win")
        exit()
    elif g==one:
        print("you found the first letter. the second letter is not",g)
        only("second",two,tries)
    elif g==two:
        print("you found the second letter. the first letter is not",g)
        only("first",one,tries)
    else:
        print("neither letter is",g)
lose()
