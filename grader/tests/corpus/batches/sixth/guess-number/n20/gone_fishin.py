# Gone Fishin' by Old Ned Talltale
# Guess the weight of the fish.
import random


def display_title():
    # sign on the dock
    print("><(((o>   GONE FISHIN'   <o)))><")
    print("Guess my catch's weight, 1 to 10 pounds.")


def play_game():
    # keep guessing until the scale agrees
    landed = False
    while not landed:
        weight = random.randint(1, 10)
        guess = int(input("Whaddya reckon she weighs? "))
        if guess < weight:
            print("Too low, partner, that's an insult to the fish.")
        elif guess > weight:
            print("Too high! Even I don't fib that much.")
        else:
            print(f"Well I'll be, you guessed it! {weight} lb on the nose.")
            landed = True


def main():
    # one fish after another
    display_title()
    bucket = 0
    fishing = "yes"
    while fishing == "yes":
        play_game()
        bucket += 1
        fishing = input(f"{bucket} in the bucket. Cast another line? (yes/no) ").lower()
    print("Tight lines!")


main()
