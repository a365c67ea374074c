#Lulu Bumblesnatch
import random

def display_title():
    print("Lulu's Guess the Number Game")

def play_game():
    #picks the number
    secret = random.randint(1,10)
    while True:
        guess = int(input("Enter your guess: "))
        if guess < secret:
            print("Too low")
        elif guess > secret:
            print("Too high")
        elif guess == secret:
            print("You guessed it")
            return

def main():
    display_title
    play = "yes"
    while play == "yes":
        play_game()
        again = input("Play again? (yes/no) ")

main()
