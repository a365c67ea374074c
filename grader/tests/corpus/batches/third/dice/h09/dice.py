"""Tournoi de dés : approcher la cible sans la dépasser. Gaston Bidon."""
from random import choice

CHIFFRES = ["zéro", "un", "deux", "trois", "quatre", "cinq", "six"]


def get_yes_or_no(prompt):
    """Pose la question prompt ; renvoie y ou n."""
    while True:
        mot = input(prompt)
        if mot in ("y", "n"):
            return mot
        print("« Please enter only y or n », s'il vous plaît.")


def get_value_between(msg, low, hi):
    """Affiche msg ; renvoie un entier de low à hi."""
    print(msg)
    nombre = hi + 1
    while nombre > hi or nombre < low:
        nombre = int(input(f"x ∈ [{low} ; {hi}] : "))
    return nombre


def roll(score, opp, target):
    """Affiche les scores ; renvoie le dé ou 0."""
    print("Vous\tRival\tCible")
    print(score, opp, target, sep="\t")
    if get_yes_or_no("Lancer ? (y/n) ") == "n":
        return 0
    face = choice(range(1, 7))
    print(f"{chr(0x267F + face)} {CHIFFRES[face]} ({face})")
    return face


def play_game(target):
    """Joue une manche jusqu'à target."""
    premier = second = 0
    while (premier, second) != (target, target):
        print("Au premier joueur.")
        premier += roll(premier, second, target)
        print("Total :", premier)
        if premier > target:
            print("Le second joueur l'emporte !")
            return
        print("Au second joueur.")
        second += roll(second, premier, target)
        print("Total :", second)
        if second > target:
            print("Le premier joueur l'emporte !")
            return
    print("Match nul !")


def main():
    while True:
        cible = get_value_between("Quelle cible ?", 7, 21)
        play_game(cible)
        if get_yes_or_no("La belle ? (y/n) ") == "n":
            break


main()
