# ~*~ Pippa Pretend ~*~
import random, time
def say(s):
    for c in s:
        print(c, end="", flush=True)
        time.sleep(.002)
    print()
def display_title():
    print(r"""
  ___ _   _ ___ ___ ___
 / __| | | | __/ __/ __|
| (_ | |_| | _|\__ \__ \
 \___|\___/|___|___/___/
""")
    input("~ press enter ~")
def play_game():
    magic = random.randint(1, 10)
    tease = random.choice(["hehe", "nuh uh", "not correct", "u havent got it yet"])
    while (pick := int(input("pick 1-10 <3 "))) != magic:
        say(tease + "... " + ("tooo low!" if pick < magic else "tooo high!"))
    say("no wayyy you guessed it!!")
    input("~ press enter to collect ur cookie ~")
def main():
    display_title()
    more = "yes"
    while more == "yes":
        play_game()
        more = input("wanna keep going?? yes or no: ").lower()
    say("byeee")
main()
