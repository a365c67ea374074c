# Mabel Anonymouse  guess game hw
import random

def check(a, b):
    # 0 is same 1 is under 2 is over
    if a == b: return 0
    if a < b: return 1
    return 2

def display_title():
    print("Welcom to Guess The Numbr")

def play_game():
    words = ["You guessed it", "To low", "To high"]
    s = random.randint(0, 9) + 1
    code = 5
    while code != 0:
        code = check(int(input("1-10? ")), s)
        print(words[code])

def main():
    display_title()
    yes = "yes"
    ans = yes
    while ans == yes:
        play_game()
        ans = input("do it agen (yes, no) ")
        ans = ans.replace(" ", "")

main()
