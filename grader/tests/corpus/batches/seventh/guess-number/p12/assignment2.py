# Rufus Ambleton
import random
def displaytitle():
	print("GUESS THE NUMBER GAME by Rufus")
def playgame():
	list1=[]
	r=random.randint(1,10)
	list1.append(r)
	i=1
	while(i==1):
		q=int(input("Number please (1 to 10):"))
		if(q-list1[0]<0):
			print("Too Low")
		elif(q-list1[0]>0):
			print("Too High")
		elif(q-list1[0]==0):
			print("You Guessed It")
			i=2
	return(r)
def main():
	displaytitle()
	playgame()
	ans="yes"
	while(ans=="yes"):
		ans=input("Type yes if you want a new game:")
		if(ans=="yes"):
			playgame()
		else:
			print("The End")
main()
