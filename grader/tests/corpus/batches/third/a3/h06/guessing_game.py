# by Wizard Notreal, Oct 12
# Put the dragon's two heads to sleep by guessing their letters
import sys, random
mana = int(sys.argv[1])
left = random.choice("bellingham")
right = random.choice("bellingham")
if sys.argv[2] == "DEBUG":
    left = sys.argv[3]
    right = sys.argv[4]
print("A dragon! Its left and right heads each fear one letter.")
left_asleep = right_asleep = False
for spell in range(mana):
    rune = input("🔮" * (mana - spell) + " Cast a letter: ")
    if rune == left:
        left_asleep = True
        print("The left head is hit and falls asleep!")
    elif not left_asleep:
        print("You miss the left head.")
    if rune == right:
        right_asleep = True
        print("The right head is hit and falls asleep!")
    elif not right_asleep:
        print("You miss the right head.")
    if left_asleep and right_asleep:
        print("You win, archmage!")
        quit()
print("Your guesses are spent. The dragon feared", left, "and", right)
