# A3 part3 guessing game -- by Tobiah Nonesuch (Wed 10/9)
import sys, random
word = "bellingham"
one = word[random.randrange(len(word))]
two = word[random.randrange(len(word))]
if sys.argv[2] == "DEBUG":
    one = sys.argv[3]
    two = sys.argv[4]
    print("debug", one, two)
left = int(sys.argv[1])
h1 = h2 = False
def turn():
    global left, h1, h2
    print("whats your guess")
    g = sys.stdin.readline().strip()
    left -= 1
    print("here")
    if h1 == False:
        h1 = g == one
        print("first letter correct?", h1)
    if h2 == False:
        h2 = g == two
        print("second letter correct?", h2)
    print("left =", left)
print("Theres two secret letters and you guess them")
while left > 0:
    turn()
    if h1 and h2:
        print("You win")
        sys.exit()
print("out of guesses, " + one + two + " was the secret")
