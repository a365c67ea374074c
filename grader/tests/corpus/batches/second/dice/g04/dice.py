# Juego de dados para dos jugadores, pierde el que se pasa
# Ximena Inventada
from random import shuffle

# pregunta prompt y devuelve y o n
def get_yes_or_no(prompt):
    while True:
        r = input(prompt)
        if r == "y" or r == "n":
            return r
        print("Please enter only y or n, por favor")

# muestra msg y devuelve un entero entre low y hi
def get_value_between(msg, low, hi):
    print(msg)
    while True:
        print("Introduce a number since", low, "until", hi)
        n = int(input())
        if low <= n <= hi:
            return n
        print("That no is valid")

# muestra los puntos y devuelve el dado o 0
def roll(score, opp, target):
    print("The meta is", target, "the contrary has", opp, "you has", score)
    if get_yes_or_no("You want launch the dice? ") == "y":
        caras = [1, 2, 3, 4, 5, 6]
        shuffle(caras)
        print("It came out the", caras[0])
        return caras[0]
    return 0

# juega una partida hasta target
def play_game(target):
    uno = dos = 0
    while not (uno == target and dos == target):
        uno += roll(uno, dos, target)
        print("Points of the first player:", uno)
        if uno > target:
            print("You passed! Wins the second player")
            return
        dos += roll(dos, uno, target)
        print("Points of the second player:", dos)
        if dos > target:
            print("You passed! Wins the first player")
            return
    print("Empate! The two are tied")

def main():
    seguir = "y"
    while seguir == "y":
        meta = get_value_between("Which is the meta?", 7, 21)
        play_game(meta)
        seguir = get_yes_or_no("Other time? ")

main()
