## Moe Standin
import random
def display_title():
    print("~ guess the number ~")
    return
def play_game():
    x = random.randint(1,10); y = 0
    while (y != x):
        y = int(input("guess 1-10 : "))
        if (y > x): print ("Too high")
        elif (y < x): print ("Too low")
        else: print ("You guessed it ")
    return
def main():
    display_title()
    ans = "yes"
    while (ans == "yes"):
        play_game()
        ans = input("play again? yes/no : ").lower
    print("thanks for playing")
main()
