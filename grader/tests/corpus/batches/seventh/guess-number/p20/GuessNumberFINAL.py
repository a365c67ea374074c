import random
import math
#Bexley Tarrowin

def display_title ():
     print ('     GUESS')
     print ('      THE')
     print ('     NUMBER')

def play_game ():
     global theNumber
     theNumber = int (random.randint (1,10))
     #print (theNumber)
     right = False
     while right == False :
          theGuess = float (input ('Please put a number 1 through 10\n'))
          if theGuess < theNumber : print ('Too low')
          if theGuess > theNumber : print ('Too high')
          if theGuess == theNumber : right = True
     if right == True :
          print ('You guessed it ')
          print ('it was ' + str (theNumber))

def main ():
     display_title ()
     play_game ()
     z = input ('Want to go again? (Yes or No)\n')
     if z == 'Yes' or z == 'yes' or z == 'y' :
          main ()
     else :
          print ('goodbye')

main ()
