#####################################
# Program : pirate letter hunt      #
# Coder   : Captain Nobody Jones    #
# Written : Fri 18 Oct              #
#####################################
import sys, random
print("Ahoy! Two letters be buried in BELLINGHAM. Dig up both and you win.")
while input("Ready? (y/n) ").lower() not in ("y", "yes"):
    print("I'll wait.")
if sys.argv[2] == "DEBUG":
    gold = sys.argv[3] + sys.argv[4]
    print("[debug] letters:", gold[0], gold[1])
else:
    gold = ""
    while len(gold) < 2:
        gold += "bellingham"[int(random.random() * 10)]
dug = set()
for shovel in range(int(sys.argv[1])):
    print(random.choice(["Yo ho ho.", "The parrot be watching.", "Steady now."]))
    spot = input("Dig for which letter? ").lower()
    for i, word in enumerate(["first", "second"]):
        if i not in dug:
            if spot == gold[i]:
                dug.add(i)
                print("Aye, ye found the", word, "letter!")
            else:
                print("Nay, the", word, "letter is not", spot)
    if len(dug) == 2:
        print("You win, matey!")
        sys.exit(0)
print("Out of guesses! The treasure was", gold[0].upper(), "and", gold[1].upper())
