# THE VAULT - Hercule Faux
import random


def display_title():
    """Print the heist briefing."""
    print("[$]=========[ THE VAULT ]=========[$]")
    print("The dial runs from 1 to 10. Find the number.")


def play_game():
    """One attempt on the vault; True if it opens."""
    code = random.randint(1, 10)
    noise = 0
    while noise < 5:
        dial = int(input("Noise [" + ("!" * noise).ljust(5, ".") + "] turn the dial to: "))
        if dial == code:
            print("*click* You guessed it. The door swings open.")
            return True
        print("*clunk* Too " + ("low" if dial < code else "high") + ".")
        noise += 1
    print("The guards heard you! The number was", code)
    return False


def main():
    """Run heists and keep the tally."""
    display_title()
    loot = 0
    job = "y"
    while job == "y":
        if play_game():
            loot += 1000
        print(f"Loot so far: ${loot:,}")
        job = input("Up for one last job? (y/n) ").lower()


main()
