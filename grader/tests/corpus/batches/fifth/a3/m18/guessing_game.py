# secret letter guesser game / Ola Standin / 18 oct
import sys
import random
points = 0
got = ""
def test(num, secret):
    global points, got
    if num in got:
        return
    if guess != secret:
        print("letter " + num + " miss")
        return
    print("letter " + num + " hit")
    got = got + num
    points = points + 1
word = "bellingham"
A = word[random.randint(1, len(word)) - 1]
B = word[random.randint(1, len(word)) - 1]
if "DEBUG" in sys.argv:
    A = sys.argv[-2]
    B = sys.argv[-1]
print("u need to get 2 letters")
lives = int(sys.argv[1]) + 1
while 1:
    lives = lives - 1
    if points == 2:
        print("YOU WIN :D")
        break
    if lives == 0:
        print("outta guesses :( secret=" + A + "," + B)
        break
    guess = input("guess pls:")
    test("1", A)
    test("2", B)
