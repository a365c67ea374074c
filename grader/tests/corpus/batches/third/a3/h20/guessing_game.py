# Guess the letters carried by Odin's two ravens
import random, sys
nights = int(sys.argv[1])
runes = sys.argv[3:5] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
ravens = {"first raven": runes[0], "second raven": runes[1]}
print("Two ravens each carry a secret letter. Guess, mortal!")
for night in range(nights):
    carved = input(f"Night {night + 1} of {nights}, carve a letter: ")
    for raven, rune in list(ravens.items()):
        if rune == carved:
            print(f"The {raven} lands. Correct!")
            ravens.pop(raven)
        else:
            print(f"The {raven} flies on. Wrong.")
    if not ravens:
        print("Valhalla! You win!")
        sys.exit()
print("Ragnarok! Your guesses are gone.")
for raven, rune in ravens.items():
    print(f"The {raven} carried {rune}.")
