# Wendel Fakeworth. no loops needed lol
import random
def display_title():
    print("<< Guess The Number >>")
def play_game(n=None):
    if n is None:
        n = random.randrange(1, 11)
    g = int(input("1 to 10: "))
    if g == n:
        print("You guessed it")
        return
    print("Too low" if g < n else "Too high")
    play_game(n)
def main():
    display_title()
    play_game()
    if input("Play again? (yes/no) ") == "yes":
        main()
main()
