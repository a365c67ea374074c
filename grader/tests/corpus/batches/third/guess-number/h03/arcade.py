# Arcade cabinet by Pixel Madeup
import random
import time

scores = []


def display_title():
    # attract screen
    print("\033[2J\033[H+----------------------+")
    print("|  NUMBER INVADERS II  |")
    print("+----------------------+\nShoot the column from 1 to 10.")


def play_game():
    # one credit
    alien = random.randint(1, 10)
    shots = 0
    column = None
    while column != alien:
        column = int(input(f"SCORE {1000 - shots * 50:05}  FIRE AT> "))
        shots += 1
        print("pew", end="", flush=True)
        time.sleep(0.05)
        if column < alien:
            print("\rTOO LOW")
        elif column > alien:
            print("\rTOO HIGH")
    print("\rKABOOM! YOU GUESSED IT")
    scores.append((shots, input("Enter your initials for the leaderboard: ")[:3]))


def main():
    display_title()
    coin = "y"
    while coin == "y":
        play_game()
        for rank, (shots, who) in enumerate(sorted(scores), 1):
            print(f"{rank}. {who:3} {shots} shots")
        coin = input("INSERT COIN? [Y/N] ").lower()


main()
