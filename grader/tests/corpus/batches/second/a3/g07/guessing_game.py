'''Kip Imaginary, Oct 7th. hangman but 2 letters'''
from sys import argv
import random as r
s=r.sample("bellingham",2) if argv[2]=="PLAYER" else argv[3:]
todo=[0,1]
print("find both letters")
for _ in range(int(argv[1])):
  g=input("guess:")
  for k in todo[:]:
    if s[k]==g:
      print("got letter %d"%(k+1)); todo.remove(k)
    else: print("letter %d is not %s"%(k+1,g))
  if todo==[]:
    print("You win"); break
else: print("ran out. answer:",s)
