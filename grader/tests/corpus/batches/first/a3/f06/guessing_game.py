# Gulliver Fakenham
# 22 Oct 2024
# Retro game where you guess a pair of letters
import random
import sys

def check(label, secret, guess):
    if guess == secret:
        print(label, "letter: correct")
    else:
        print(label, "letter: incorrect")
    return guess == secret

def main():
    print("Two letters are hidden. Try to find them.")
    if sys.argv[2] == "PLAYER":
        pool = list("bellingham")
        random.shuffle(pool)
        s1 = pool[0]
        random.shuffle(pool)
        s2 = pool[0]
    else:
        s1, s2 = sys.argv[3], sys.argv[4]
    d1 = d2 = False
    for _ in range(int(sys.argv[1])):
        guess = input("Your letter? ")
        d1 = d1 or check("First", s1, guess)
        d2 = d2 or check("Second", s2, guess)
        if d1 and d2:
            print("Congratulations, both found.")
            return
    print("No guesses remain. Answer: (%s, %s)" % (s1, s2))

main()
