import sys, random
n = int(sys.argv[1])
if (sys.argv[2] == "DEBUG"):
  x = sys.argv[3]
  y = sys.argv[4]
else:
  x = random.choice(['b','e','l','i','n','g','h','a','m'])
  y = random.choice(['b','e','l','i','n','g','h','a','m'])
print ("This is a guessing game with 2 letters")
gotx = "no"
goty = "no"
for i in range(n):
  z = input("guess: ")
  if (z == x):
    print ("first letter is right")
    gotx = "yes"
  else:
    print ("first letter is not", z)
  if (z == y):
    print ("second letter is right")
    goty = "yes"
  else:
    print ("second letter is not", z)
  if (gotx == "yes" and goty == "yes"):
    print ("You win!!")
    exit()
print ("Game over!! they were", x, "and", y)
