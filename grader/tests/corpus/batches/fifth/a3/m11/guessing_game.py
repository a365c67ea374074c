# 🎩 Hat trick by Mimi Makebelieve, October 14
# Guess which letter is hiding under each of two hats
import random
import sys

hearts = int(sys.argv[1])
if sys.argv[2].upper() == "DEBUG":
    left, right = sys.argv[3], sys.argv[4]
else:
    left, right = random.choice("bellingham"), random.choice("bellingham")
print("🎩🎩 Each hat hides a letter from 'bellingham'. Find both and you win!")
hats = [("Left hat", left), ("Right hat", right)]
while hearts > 0 and len(hats) > 0:
    guess = input("💗" * hearts + " pick a letter: ").lower()
    while len(guess) != 1:
        guess = input("just one letter, silly: ").lower()
    hearts -= 1
    for name, letter in hats:
        print(name, "✅" if letter == guess else "❌")
    hats = [hat for hat in hats if hat[1] != guess]
if len(hats) == 0:
    print("🎉 Yaaay, you win! 🎉")
else:
    print("💔 All out of guesses...")
    print("Left hat had:", left)
    print("Right hat had:", right)
