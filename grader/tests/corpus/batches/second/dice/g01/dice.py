# dice game, dont go over. wendel fakeworth
from __future__ import print_function
import random
def get_yes_or_no(prompt):
	# asks prompt til y/n, returns it
	a=input(prompt)
	if a in ("y","n"): return a
	print("please enter only y or n")
	return get_yes_or_no(prompt)
def get_value_between(msg,low,hi):
	# shows msg, returns int low to hi
	print(msg)
	v=int(input("%d-%d: "%(low,hi)))
	return v if low<=v<=hi else get_value_between(msg,low,hi)
def roll(score,opp,target):
	# shows scores, returns die or 0
	print("u %d them %d goal %d"%(score,opp,target))
	if get_yes_or_no("throw? ")=="n": return 0
	d=int(random.random()*6)+1
	print("got",d)
	return d
def play_game(target,a=0,b=0):
	# one round then calls itself, a b are scores
	a+=roll(a,b,target);print("p1",a)
	if a>target: return print("p1 loses")
	b+=roll(b,a,target);print("p2",b)
	if b>target: return print("p2 loses")
	if a==b==target: return print("tie")
	play_game(target,a,b)
def main():
	play_game(get_value_between("goal",7,21))
	if get_yes_or_no("more? ")=="y": main()
main()
