######################################
# Scribe: Morgana Makebelieve
# Date:   Oct. 12, 2024
# A wizard hides two letters and the player guesses them
######################################
import random
import sys

YES = ["Verily, thou hast found the {} rune!", "Aye! The {} rune is thine!"]
NO = ["Nay, 'tis not the {} rune.", "The {} rune eludes thee."]

chances = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    runes = tuple(random.choice("bellingham") for _ in "12")
else:
    runes = (sys.argv[3], sys.argv[4])
print("Two runes of BELLINGHAM have I hidden. Name them, mortal.")
veiled = dict(zip(("first", "second"), runes))
spoken = 0
while veiled and spoken < chances:
    word = input("Speak thy letter: ").strip()
    spoken += 1
    for place, rune in list(veiled.items()):
        print(random.choice(YES if word == rune else NO).format(place))
        if word == rune:
            veiled.pop(place)
if veiled:
    print('Thy chances are spent. My runes were "{}" and "{}".'.format(*runes))
else:
    print("Curses... You win!")
print(f"-- Utterances used: {spoken} of {chances} --")
