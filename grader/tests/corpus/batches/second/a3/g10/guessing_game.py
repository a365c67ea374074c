# ~*~ pirate letter hunt game ~*~
# made with <3 by Pippa Pretend on the 10th of October
import sys, time, random
def say(words):
    for ch in words:
        print(ch, end="", flush=True)
        time.sleep(0.002)
    print()
print("    __|__\n  \\_____/\n~~~~~~~~~~~~")
name = input("What be yer name, sailor? ")
say("Ahoy " + name + "! Two letters be buried. Dig up both an you win")
input("(press enter to set sail)")
loot = sys.argv[3:] or [random.choice("bellingham"), random.choice("bellingham")]
dug = set()
for shovel in range(int(sys.argv[1])):
    pick = input("Which letter do ye dig for? ").lower()
    for spot, word in ((0, "first"), (1, "second")):
        if spot not in dug:
            if pick == loot[spot]:
                dug.add(spot)
                say("Aye! Ye found the " + word + " letter")
            else:
                say("Nay, the " + word + " letter aint " + pick)
    if len(dug) == 2:
        say("Yo ho ho you win, " + name)
        break
if len(dug) < 2:
    say("Out o' guesses! Twas ~" + loot[0] + "~ an ~" + loot[1] + "~")
