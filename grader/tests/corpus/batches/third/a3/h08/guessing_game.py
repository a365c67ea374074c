'''
Inspector Ima Pseudonym
October 11th
Guess the two initials of the thief.
'''
import sys
import random as fate


def initial():
    # shuffle the files and take the top one
    files = list("bellingham")
    fate.shuffle(files)
    return files[0]


ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth"]
days = int(sys.argv[1])
thief = (initial(), initial()) if sys.argv[2] == "PLAYER" else sys.argv[3:5]
print("A thief is loose! Guess the first initial and the last initial.")
unknown = {0: "first", 1: "last"}
for day in range(days):
    print("\n--", ORDINALS[day] if day < 5 else "Yet another", "day of the inquiry --")
    lead = input("Which letter do you suspect? ")
    for spot, word in list(unknown.items()):
        if thief[spot] == lead:
            print(f"Aha! The {word} initial is indeed {lead}.")
            unknown.pop(spot)
        else:
            print(f"Dead end: the {word} initial isn't {lead}.")
    if not unknown:
        print("Handcuffs on. You win.")
        break
if unknown:
    print(f"Time is up. The note was signed {thief[0].upper()}.{thief[1].upper()}.")
