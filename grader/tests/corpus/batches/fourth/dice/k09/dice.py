# Game of dice for two players. Who pass the target, lose.
# Anacleto Nubarrón
import random as rd

def get_yes_or_no(prompt):
    """Ask the prompt until the answer is valid. Return y or n."""
    respuesta = input(prompt)
    while respuesta != "y" and respuesta != "n":
        respuesta = input("Please enter only y or n\n" + prompt)
    return respuesta

def get_value_between(msg, low, hi):
    """Show msg and return one integer between low and hi."""
    print(msg)
    valor = int(input("Write a number (min %d, max %d): " % (low, hi)))
    while valor < low or valor > hi:
        print("Error, is out of the range")
        valor = int(input("Write a number (min %d, max %d): " % (low, hi)))
    return valor

def roll(score, opp, target):
    """Show the points and the target. Return the die, or 0."""
    print("Your points: %d  Rival points: %d  Target: %d" %
          (score, opp, target))
    dado = 0
    if get_yes_or_no("You want to throw the die (y/n)? ") == "y":
        dado = rd.choice([1, 2, 3, 4, 5, 6])
        print("You obtained", dado)
    return dado

def resultado(target):
    """Do the rounds until target is decided. Return winner, 0 for draw."""
    j1 = j2 = ronda = 0
    while True:
        ronda += 1
        print("ROUND", ronda)
        print("Turn of player 1")
        j1 += roll(j1, j2, target)
        print("Player 1 have", j1, "points")
        if j1 > target:
            return 2
        print("Turn of player 2")
        j2 += roll(j2, j1, target)
        print("Player 2 have", j2, "points")
        if j2 > target:
            return 1
        if j1 == target and j2 == target:
            return 0

def play_game(target):
    """Play one game with target and say the result."""
    ganador = resultado(target)
    if ganador == 0:
        print("Is a draw")
    else:
        print("The player", ganador, "is the winner")

def main():
    seguir = "y"
    while seguir == "y":
        play_game(get_value_between("Which is the target?", 7, 21))
        seguir = get_yes_or_no("Play other time (y/n)? ")
    print("Adios!")

main()
