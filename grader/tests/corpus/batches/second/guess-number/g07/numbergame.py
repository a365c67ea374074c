# kip imaginary
import random
def display_title():
  print("guess a number game")
def play_game():
  r=random.randint(1,10)
  g=int(input("guess: "))
  while g!=r:
    if g>r: print("Too high")
    else: print("Too low")
    g=int(input("guess: "))
  print("You guessed it")
def main():
  display_title()
  k="yes"
  while k=="yes" or "Yes":
    play_game()
    k=input("again (yes/no): ")
  print("bye")
main()
