'''
Author: Hollis Notreal
Date: Oct 13 2024
Lets the player guess a secret two letter sequence.
'''
from sys import argv
from random import choice

def report(place, guess, secret):
    # the sentence for one hidden letter
    if guess == secret:
        return "You have guessed the " + place + " letter. "
    return "The " + place + " letter is not " + guess + ". "

def main():
    print("Welcome! Guess both secret letters before your tries run out.")
    if argv[2] == "PLAYER":
        secret = choice("bellingham") + choice("bellingham")
    else:
        secret = argv[3] + argv[4]
    history = []
    for turn in range(int(argv[1])):
        guess = input("Enter your guess: ")
        response = ""
        if secret[0] not in history:
            response += report("first", guess, secret[0])
        if secret[1] not in history:
            response += report("second", guess, secret[1])
        print(response)
        history.append(guess)
        if secret[0] in history and secret[1] in history:
            print("You win!")
            return
    print("You are out of tries. Game over. The secret letters were %s and %s." % (secret[0], secret[1]))

main()
