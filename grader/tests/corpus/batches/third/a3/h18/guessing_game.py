# Mwandishi (author): Juma Hadithi
# Tarehe (date): 13 Oktoba 2024
# Safari: spot the two secret letters.
import random
import sys


def drive(stops, animals):
    # one guess, then drive on with whoever is still hiding
    if not animals:
        print("Hongera! You win!")
    elif stops == 0:
        print(f"Sunset, no guesses remain. Simba had {simba}, Tembo had {tembo}.")
    else:
        guess = input("Point your binoculars at a letter: ")
        for name, letter in animals:
            print(f"You found {name}'s letter!" if letter == guess
                  else f"{name}'s letter is still hiding.")
        drive(stops - 1, [a for a in animals if a[1] != guess])


if sys.argv[2] == "DEBUG":
    simba, tembo = sys.argv[3:]
else:
    simba = "bellingham"[int(random.random() * 10)]
    tembo = "bellingham"[int(random.random() * 10)]
print("Karibu! Simba guards the first letter and Tembo the second.")
input("Your name, traveller: ")
input("And which country are you from? ")
drive(int(sys.argv[1]), [("Simba", simba), ("Tembo", tembo)])
