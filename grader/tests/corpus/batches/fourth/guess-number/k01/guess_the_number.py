# Guess the Number - Tilly Thimblewick
import random

# Displays the title and specifications
def display_title():
    print("Guess the Number!")
    print("I will pick a number from 1 to 10 and you try to guess it.")
    print()

# Plays one game
def play_game():
    number = random.randint(1, 10)
    while True:
        guess = int(input("Your guess: "))
        if guess < number:
            print("Too low")
        elif guess > number:
            print("Too high")
        else:
            print("You guessed it")
            return

# Controls the game
def main():
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = input("Would you like to play again? (yes/no): ")
    print("Bye!")

if __name__ == "__main__":
    main()
