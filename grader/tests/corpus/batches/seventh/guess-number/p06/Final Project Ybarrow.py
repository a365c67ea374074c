#Kenji Ybarrow final
import random

def Display_Title():
    print ("Welcome to my Guess The Number game!!")
    print ("")
    return

def Play_Game():
    Random_Number = random.randint(1,10)
    done = "no"
    while done == "no":
        print ("Type a number 1-10 and hit enter")
        a = input()
        b = int(a)
        if b == Random_Number:
            print ("You guess it!")
            done = "yes"
        else:
            if b > Random_Number:
                print (b, "is too high")
                done = "no"
            else:
                if b < Random_Number:
                    print (b, "is too low")
                    done = "no"
    return

def Main():
    Display_Title()
    v = "yes"
    while v == "yes":
        Play_Game()
        print ("Do you want to play agian? yes or no")
        v = input()
        if v == "Yes" or v == "YES":
            v = "yes"
        if v == "no":
            print ("ok")
            quit()
Main()
