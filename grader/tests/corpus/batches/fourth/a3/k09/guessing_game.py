# autor: Anacleto Nubarrón
# date: 22/10/2024
# game of guess two letters
import sys
import random
intentos = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    letras = list("bellingham")
    random.shuffle(letras)
    l1 = letras[0]
    random.shuffle(letras)  # mix again so it can repeat
    l2 = letras[0]
else:
    l1 = sys.argv[3]
    l2 = sys.argv[4]
print("Welcome! You must to guess 2 letters of the word bellingham")
ok1 = ok2 = False
for i in range(1, intentos + 1):
    letra = input("Attempt %d of %d, write a letter: " % (i, intentos))
    if not ok1:
        ok1 = letra == l1
        if ok1:
            print("Very good, the 1st letter is " + letra)
        else:
            print("The 1st letter is not " + letra)
    if not ok2:
        ok2 = letra == l2
        if ok2:
            print("Very good, the 2nd letter is " + letra)
        else:
            print("The 2nd letter is not " + letra)
    if ok1 and ok2:
        print("You win")
        sys.exit(0)
print("You don't have more attempts. The letters was: %s, %s" % (l1, l2))
