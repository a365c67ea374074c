# by Wendel Bogus
# 10-17-24
# this programe is a guessing game
import sys
import random
t = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    p = "bellingham"[int(random.random() * 10)]
    q = "bellingham"[int(random.random() * 10)]
if sys.argv[2] == "DEBUG":
    p = sys.argv[3]
    q = sys.argv[4]
print("i got 2 letters you half to guess")
g = None
while t > 0 and g != p and g != q:
    g = input("guess:")
    t -= 1
    if g == p: print("frist letter is right")
    else: print("frist letter is wrong")
    if g == q: print("secound letter is right")
    else: print("secound letter is wrong")
if g == p and g == q:
    print("You win")
    exit()
# only one left now
if g == p:
    rest = q
    word = "secound"
else:
    rest = p
    word = "frist"
while t > 0:
    g = input("guess:")
    t -= 1
    if g == rest:
        print(word, "letter is right")
        print("You win")
        exit()
    print(word, "letter is wrong")
print("no guesses left they where", p, "&", q)
