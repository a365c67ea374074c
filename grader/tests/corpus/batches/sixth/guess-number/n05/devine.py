# Devine le nombre - Odile Fictive
import random as hasard


def display_title():
    # Affiche le titre
    print("╔══════════════════╗")
    print("║ DEVINE LE NOMBRE ║")
    print("╚══════════════════╝")


def play_game():
    # Une partie complète
    mystere = hasard.randint(1, 10)
    essais = []
    while mystere not in essais:
        essais.append(int(input("Ta proposition (1 à 10) : ")))
        if essais[-1] < mystere:
            print("Trop petit ! (Too low)")
        elif essais[-1] > mystere:
            print("Trop grand ! (Too high)")
    print(f"Bravo ! (You guessed it) en {len(essais)} essai(s).")


def main():
    # Enchaîne les parties
    display_title()
    encore = "oui"
    while encore in ("oui", "o", "yes", "y"):
        play_game()
        encore = input("Une autre partie ? (oui/non) ").strip().lower()
    print("À bientôt !")


main()
