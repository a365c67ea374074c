"""Le sous-marin, par Capitaine Personne."""
from random import randint


def display_title():
    # le titre et les règles
    print("≈≈≈ 20 000 LIEUES : DEVINEZ LE NOMBRE ≈≈≈")
    print("Le calmar se cache entre 1 et 10.")


def play_game():
    # une plongée
    calmar = randint(1, 10)
    journal = []
    while True:
        journal.append(int(input(f"Sonar n°{len(journal) + 1} : ")))
        if journal[-1] == calmar:
            print("Touché ! You guessed it ! Journal de bord :", journal)
            return
        print("Trop bas (too low)" if journal[-1] < calmar else "Trop haut (too high)")


def main():
    display_title()
    reponse = "oui"
    while reponse in ("oui", "o"):
        play_game()
        reponse = input("On replonge ? (oui/non) ").strip().lower()
    print("Retour à la surface.")


if __name__ == "__main__":
    main()
