# Auteur : Jean Fictif
# Date : 16/10/2024
# Guess the two secret letters in the chef's alphabet soup
import random
import sys

cuilleres = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    un, deux = sys.argv[3], sys.argv[4]
else:
    un, deux = random.choices("bellingham", k=2)
print("Bonsoir ! Two letters from bellingham are hiding in the soup.")
ok_un = ok_deux = False
for _ in range(cuilleres):
    gout = input("Taste a letter, s'il vous plaît : ")
    if gout == un and not ok_un:
        ok_un = True
        print("Oui ! That is the first letter.")
        if not ok_deux:
            print("Non, it is not the second letter.")
    elif gout == deux and not ok_deux:
        ok_deux = True
        print("Oui ! That is the second letter.")
        if not ok_un:
            print("Non, it is not the first letter.")
    else:
        if not ok_un:
            print("Non, it is not the first letter.")
        if not ok_deux:
            print("Non, it is not the second letter.")
    if ok_un and ok_deux:
        print("Magnifique, you win !")
        sys.exit()
print("Quel dommage, no more guesses. The recipe :", un, "+", deux)
