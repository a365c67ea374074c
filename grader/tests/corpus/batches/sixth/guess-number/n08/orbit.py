# ORBIT FINDER by Cadet Zed Hypothetical
# The guess-the-number game as a space mission.
import random
import time


def display_title():
    """Mission briefing."""
    print("    /\\\n   |  |   O R B I T   F I N D E R\n  /_/\\_\\")
    print("The station circles in one of orbits 1-10. Find it!")


def play_game():
    """Fly one mission."""
    station = random.randint(1, 10)
    burn = 0
    docked = False
    while not docked:
        burn += 1
        orbit = int(input(f"[burn {burn}] target orbit >> "))
        time.sleep(0.1)
        docked = orbit == station
        if docked:
            print("HOUSTON: You guessed it. Docking complete.")
        elif orbit > station:
            print(f"HOUSTON: Orbit {orbit} is too high. Go lower.")
        else:
            print(f"HOUSTON: Orbit {orbit} is too low. Go higher.")


def main():
    """Mission control."""
    display_title()
    flying = "yes"
    while flying == "yes":
        play_game()
        print("\nWhat next?\n  1) Yes, fly another mission\n  2) No, return to Earth")
        flying = "yes" if input("Select: ").strip().lower() in ("1", "y", "yes") else "no"
    print("Splashdown. Welcome home.")


main()
