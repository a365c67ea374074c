# Chef Nessuno Finto - 12 ottobre 2024
# Guess Nonna's two secret letters
import sys, random
assaggi = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    primo, secondo = sys.argv[3], sys.argv[4]
else:
    primo, secondo = random.choice("bellingham"), random.choice("bellingham")
print("Nonna has two secret letters, il primo and il secondo. Taste and see!")
ok1 = ok2 = False
while assaggi > 0:
    gusto = input("Taste a letter: ")
    assaggi -= 1
    if not ok1:
        ok1 = gusto == primo
        print("Il primo:", "correct, bravo!" if ok1 else "wrong, che schifo!")
    if not ok2:
        ok2 = gusto == secondo
        print("Il secondo:", "correct, bravo!" if ok2 else "wrong, che schifo!")
    if ok1 and ok2:
        print("Perfetto! You win!")
        break
if assaggi == 0:
    print(f"Kitchen closed, out of guesses, you lose! It was {primo} with {secondo}.")
