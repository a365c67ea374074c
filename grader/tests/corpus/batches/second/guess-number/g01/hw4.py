from random import randint
try: input = raw_input
except: pass
def display_title(): print("guess the number 1-10")
def play_game():
	n=randint(1,10);g=0
	while g!=n:
		g=int(input())
		print(["you guessed it","too high","too low"][(g>n)-(g<n)])
def main():
	display_title()
	a="yes"
	while a=="yes":
		play_game()
		a=input("more? yes/no ")
main()
