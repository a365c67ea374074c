# wendel fakeworth / oct 10 / letter game
from __future__ import print_function
import sys,random
try: raw_input
except NameError: raw_input=input
def go(left,f1,f2):
	if f1 and f2:
		print("you win");return
	if left==0:
		print("no more trys. was",a,b);return
	g=raw_input("> ")
	if not f1: print("1st:","yep" if g==a else "nope")
	if not f2: print("2nd:","yep" if g==b else "nope")
	go(left-1,f1 or g==a,f2 or g==b)
print("2 letters. guess em")
if sys.argv[2]=="DEBUG": a,b=sys.argv[3:5]
else:
	a="bellingham"[int(random.random()*10)]
	b="bellingham"[int(random.random()*10)]
go(int(sys.argv[1]),0,0)
