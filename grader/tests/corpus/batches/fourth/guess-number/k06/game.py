import random
def display_title():
    print("guess the number")
def play_game():
    n = random.randint(1,10)
    while True:
        g = input("guess: ")
        if g < n:
            print("Too low")
        elif g > n:
            print("Too high")
        else:
            print("You guessed it")
            return
def main():
    display_title()
    a = "yes"
    while a == "yes":
        play_game()
        a = input("again? yes/no ")
main()
