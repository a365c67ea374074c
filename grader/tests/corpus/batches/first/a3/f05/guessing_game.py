# 🔤 letter guessing game 🔤
# by Pixie Notarealname, 2024-10-21
import random
import sys

mascot = random.choice(["🐸", "🦊", "🐙"])
print(mascot, "Guess two letters! ✅ means hit, ❌ means miss.")
lives = int(sys.argv[1])
secret = sys.argv[3:] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
found = [False, False]
while lives > 0 and not all(found):
    pick = input("💗" * min(lives, 10) + " ")
    lives -= 1
    for spot in (0, 1):
        if found[spot]:
            continue  # already got this one
        found[spot] = pick == secret[spot]
        print(f"#{spot + 1}", "✅" if found[spot] else "❌")
if all(found):
    print("🎉 YOU WIN 🎉")
else:
    print("💀 out of guesses ➡", secret[0], secret[1])
