import random
#title
def display_title():
    print("*Guess the number*")
#game
def play_game():
    while True:
        number = random.randint(1,10) #get the number
        guess = int(input("Guess a number 1-10 "))
        if guess < number:
            print("Too low")
        elif guess > number:
            print("Too high")
        else:
            print("You guessed it")
            break
#main
def main():
    display_title()
    yes = "yes"
    while yes == "yes":
        play_game()
        yes = input("do you want to play again? ")
main()
