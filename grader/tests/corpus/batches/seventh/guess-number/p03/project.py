import random
num=random.randint(1,10)
def display_title():
  print("guess the number game")
  print("its between 1 and 10")
def play_game():
  g=0
  while g!=num:
    g=int(input("enter number"))
    if g<num:
      print("too low")
    if g>num:
      print("too high")
    if g==num:
      print("you guessed it")
def main():
  display_title()
  x="yes"
  while x=="yes":
    play_game()
    x=input("again yes or no")
main()
