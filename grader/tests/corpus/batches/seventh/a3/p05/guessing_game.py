# ************************************
# * Programmer : Junie Castellanov   *
# * Written    : 21 Oct 2024         *
# * Purpose    : letter hide and seek*
# ************************************
import random
import sys

carrots = int(sys.argv[1])
if sys.argv[2] == "DEBUG":
    one, two = sys.argv[3], sys.argv[4]
else:
    # shuffle the word and take the top two
    burrow = list("bellingham")
    random.shuffle(burrow)
    one, two = burrow[0], burrow[1]

print("~*~ Hide and Seek ~*~")
name = input("What's your name, seeker? ")
print("Hi " + name + "! Two letters of bellingham are hiding. Each guess costs one carrot.")

have_one = have_two = False
while carrots > 0:
    print("\nCarrots:", carrots)
    pick = input("Which letter? ").lower()
    carrots -= 1
    if not have_one:
        have_one = pick == one
        print("Yay, you found the 1st letter!" if have_one else "The 1st letter is still hiding.")
    if not have_two:
        have_two = pick == two
        print("Yay, you found the 2nd letter!" if have_two else "The 2nd letter is still hiding.")
    if have_one and have_two:
        print("You win, " + name + "! :D")
        sys.exit()

print("\nAll out of carrots :( Out hop '" + one + "' and '" + two + "'.")
