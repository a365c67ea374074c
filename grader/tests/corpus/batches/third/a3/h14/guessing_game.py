# Penned by Will Shakesnot upon the 10th of October.
# A tragedy in which two hidden letters must be guessed.
import random
import sys
scenes = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    former, latter = (random.sample("bellingham", 1)[0] for _ in range(2))
else:
    former, latter = sys.argv[3], sys.argv[4]
print("Two letters, both alike in dignity, in Bellingham do hide. Name them!")
masked = [("former", former), ("latter", latter)]
for scene in range(1, scenes + 1):
    word = input(f"Scene {scene}. Prithee, speak a letter: ")
    still_masked = []
    for title, letter in masked:
        if word == letter:
            print(f"Aye, thou hast the {title} letter.")
        else:
            print(f"Nay, the {title} letter eludes thee.")
            still_masked.append((title, letter))
    masked = still_masked
    if not masked:
        print("All's well that ends well: you win!")
        sys.exit()
print("Thy guesses are spent. Behold the twain:")
print("    the former,", former)
print("    the latter,", latter)
input("[Exeunt. Press Enter to drop the curtain.]")
