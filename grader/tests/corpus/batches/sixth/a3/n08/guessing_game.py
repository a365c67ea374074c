# ✨ a cute game of guessing two letters ✨
# made by Juniper Pretendo on Oct 10th
import random
import sys

hearts = int(sys.argv[1])
secrets = [random.choice("bellingham") for _ in range(2)]
if sys.argv[2] == "DEBUG":
    secrets = [sys.argv[3], sys.argv[4]]
print("🎀 two letters of BELLINGHAM are hiding! find both and you win 🎀")
hiding = [1, 2]
while hearts and hiding:
    print("\n" + "💗" * hearts)
    guess = input("ur letter ➜ ").lower()
    hearts -= 1
    for slot in hiding[:]:
        if guess == secrets[slot - 1]:
            print(f"   slot #{slot}: ✅")
            hiding.remove(slot)
        else:
            print(f"   slot #{slot}: ❌")
if hiding:
    print(f"💔 no hearts left... they were [{secrets[0]}] [{secrets[1]}]")
else:
    print("🎉 you win!!! 🎉")
