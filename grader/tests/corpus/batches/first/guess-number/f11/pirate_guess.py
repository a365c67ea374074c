# Captain Nobody Jones: count the doubloons
import random
import time

HAILS = ["Ahoy!", "Avast!", "Yo ho!"]
JEERS = ["Ha!", "Blimey.", "Landlubber!", "Shiver me timbers."]

def display_title():
    # banner with a random hail
    print("GUESS THE NUMBER O' DOUBLOONS")
    print(HAILS[random.randint(0, 2)], "There be 1 to 10 in me chest.")

def play_game():
    # one chest
    print("~" * random.randint(15, 25))
    doubloons = random.randint(1, 10)
    while True:
        guess = int(input("How many? "))
        time.sleep(0.2)
        if guess == doubloons:
            print("Arr, you guessed it!")
            return
        jeer = JEERS[random.randint(0, 3)]
        if guess > doubloons:
            print(jeer, "Too high.")
        else:
            print(jeer, "Too low.")

def main():
    display_title()
    aye = input("Ready to play? (yes/no) ")
    while aye.lower().startswith("y"):
        play_game()
        aye = input("Another chest? (yes/no) ")
    print("Fair winds.")

main()
