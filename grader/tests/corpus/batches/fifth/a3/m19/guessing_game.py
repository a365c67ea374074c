# Programmer: Chuck Mockery
# Last edited: 10/18/2024
# Game show where you guess the letters behind two doors
import random
import sys
import time

rounds = int(sys.argv[1])
doors = {}
for door in (1, 2):
    doors[door] = sys.argv[2 + door] if sys.argv[2] == "DEBUG" else random.choice("bellingham")
print("Welcome to WHAT'S BEHIND THE DOOR! Two doors, two letters from 'bellingham'.")
town = input("Tell the folks at home where you're from: ")
print("Give it up for " + town + "!")
opened = set()
for played in range(rounds):
    print(f"\n--- ROUND {played + 1} of {rounds} ---")
    call = input("Call a letter: ")
    print("Survey says...")
    time.sleep(0.1)
    for door in sorted(set(doors) - opened):
        if call == doors[door]:
            opened.add(door)
            print(f"Door {door}: DING DING DING, that's it!")
        else:
            print(f"Door {door}: BZZZT, sorry!")
    if len(opened) == 2:
        print("Y O U   D I D   I T -- you win a brand new car!")
        sys.exit()
print("That's all the guesses we have time for!")
print(f'Behind door 1 was "{doors[1]}", and behind door 2 was "{doors[2]}".')
