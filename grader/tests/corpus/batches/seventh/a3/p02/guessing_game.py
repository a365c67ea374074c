"""
 ~ Vault Cracker ~
 Teodor Vanterpool | Oct 20
 Retro game where you crack a vault that has two letter dials.
"""
import random
import sys
import time


def ask(turn, total):
    """Keep asking until we get one letter."""
    while True:
        text = input(f"[{turn}/{total}] Try a letter > ").strip().lower()
        if len(text) == 1 and text.isalpha():
            return text
        print("One letter only, please. That one was free.")


def main():
    total = int(sys.argv[1])
    if sys.argv[2].upper() == "PLAYER":
        code = random.choices("bellingham", k=2)
    else:
        code = sys.argv[3:5]

    print("#" * 40)
    print("#" + "V A U L T   C R A C K E R".center(38) + "#")
    print("#" * 40)
    print("Each dial is set to a letter of BELLINGHAM. Open both and you win.")
    time.sleep(0.3)

    locked = {"Left": code[0], "Right": code[1]}
    for turn in range(1, total + 1):
        letter = ask(turn, total)
        for dial in list(locked):
            if locked[dial] == letter:
                print(f"  *click* {dial} dial: correct!")
                del locked[dial]
            else:
                print(f"  {dial} dial: wrong.")
        if not locked:
            print("\n$$$ YOU WIN $$$")
            return
    print("\nSirens! You're out of attempts.")
    print(f"The combination was {code[0].upper()}-{code[1].upper()}")


if __name__ == "__main__":
    main()
