# Author: Gus Hypothetical
# Date: October 10
# guess two letters
import sys, random
tries = int(sys.argv[1]);
if (sys.argv[2] == "DEBUG"):
    p = sys.argv[3]; q = sys.argv[4];
else:
    p = random.choice(list("bellingham")); q = random.choice(list("bellingham"));
needP = True; needQ = True;
print ("Guess the two letters in %s tries" % tries);
while (tries > 0 and (needP or needQ)):
    g = input("Letter: ");
    tries -= 1;
    if (needP):
        needP = (g != p);
        print ("Wrong for the first letter" if needP else "Right for the first letter");
    if (needQ):
        needQ = (g != q);
        print ("Wrong for the second letter" if needQ else "Right for the second letter");
if (needP or needQ):
    print ("Out of tries. They were %s, %s" % (p, q));
else:
    print ("You win");
