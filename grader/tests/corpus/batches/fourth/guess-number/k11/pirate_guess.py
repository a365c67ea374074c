# Pirate number game by Barnacle McSwab
import random, time

def display_title():
    # the flag
    print(r"""
      |\
      | \   CAPTAIN'S NUMBER
    __|__\_ a guessing game
    \_____/
    """)
    input("Press Enter to come aboard...")

def play_game():
    # hide the coins and let them guess
    coins = random.randint(1, 10)
    print("I've between 1 and 10 coins in me fist.")
    while True:
        guess = int(input("How many, matey? "))
        time.sleep(0.2)
        if guess == coins:
            print("Shiver me timbers, you guessed it!")
            return
        jeer = random.choice(["landlubber", "ye bilge rat", "swabbie"])
        print(("Too low, " if guess < coins else "Too high, ") + jeer + "!")

def main():
    display_title()
    aye = "yes"
    while aye == "yes":
        play_game()
        aye = input("Fancy another go? (yes/no) ").lower()
    input("Fair winds! Press Enter to exit.")

main()
