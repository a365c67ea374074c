#Barnaby Quillfeather
#Oct 22
#guess the letters game
import sys,random
guesses=int(sys.argv[1])
mode=sys.argv[2]
word="bellingham"
if mode=="DEBUG":
    a=sys.argv[3]
    b=sys.argv[4]
if mode=="PLAYER":
    a=word[random.randint(0,9)]
    b=word[random.randint(0,9)]
print("Guess my 2 letters, they come from bellingham")
doneA=False
doneB=False
for i in range(guesses):
    g=input("letter? ")
    correct=0
    if doneA==False:
        if g==a:
            print("You guessed the first letter")
            doneA=True
            correct=correct+1
        else:
            print("The first letter is not",g)
    if doneB==False:
        if g==b:
            print("You guessed the second letter")
            doneB=True
            correct=correct+1
        else:
            print("The second letter is not",g)
    if correct==2: #got both
        print("You win")
        sys.exit()
print("Out of tries. The letters were",a,"and",b)
