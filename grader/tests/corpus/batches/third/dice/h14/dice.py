# Carnaval dice: two samba schools parade to a target. Rita Falsa.
import random

FACES = ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"]


def get_yes_or_no(prompt):
    """Returns y or n for prompt."""
    while True:
        resposta = input(prompt)
        if resposta in ("y", "n"):
            return resposta
        print("Opa! Please enter only y or n")


def get_value_between(msg, low, hi):
    """Shows msg, returns a number from low to hi."""
    print(msg)
    passos = int(input(f"De {low} a {hi}: "))
    while passos < low or passos > hi:
        passos = int(input(f"De {low} a {hi}: "))
    return passos


def roll(score, opp, target):
    """Shows the parade, returns the steps danced."""
    print(f"🥁 nós {score} 🥁 eles {opp} 🥁 meta {target}")
    if get_yes_or_no("Samba? (y/n) ") == "n":
        return 0
    dado = random.randrange(1, len(FACES))
    print(FACES[dado - 1], "Deu", dado)
    return dado


def confete():
    print("*.:" * 12)


def play_game(target):
    """One parade up to target."""
    verde = azul = 0
    while verde != target or azul != target:
        print("Player 1 (Verde)")
        verde += roll(verde, azul, target)
        print("Verde:", verde)
        if verde > target:
            print("Player 2 (Azul) é campeã!")
            return confete()
        print("Player 2 (Azul)")
        azul += roll(azul, verde, target)
        print("Azul:", azul)
        if azul > target:
            print("Player 1 (Verde) é campeã!")
            return confete()
    print("Deu empate!")


def main():
    festa = "y"
    while festa == "y":
        play_game(get_value_between("Tamanho da avenida?", 7, 21))
        festa = get_yes_or_no("Mais um desfile? (y/n) ")


main()
