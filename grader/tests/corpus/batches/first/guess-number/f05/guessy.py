# 🔮 by Pixie Notarealname
import random

def display_title():
    # sparkly title
    print("🔮✨ Guess the Number ✨🔮")
    print("1 to 10!  ⬆️ = go up, ⬇️ = go down")

def play_game():
    # one round
    magic = random.randint(1, 10)
    while (pick := int(input("🔢 "))) != magic:
        print("⬆️" if pick < magic else "⬇️")
    print(random.choice("🎉🥳🌟"), "You guessed it!")

def main():
    display_title()
    while True:
        play_game()
        if input("🔁 again? (y/n) ").lower() != "y":
            break

main()
