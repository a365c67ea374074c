# Channel 10 Number Forecast, with your host Chuck Mockery
import random


def display_title():
    """Opening credits."""
    print("☀ ☁ ☂  THE NUMBER FORECAST  ☂ ☁ ☀")
    print("Guess tomorrow's temperature, from 1 to 10 degrees.")


def play_game(day):
    """Forecast one day and return the number of tries."""
    actual = random.randint(1, 10)
    tries = 0
    while True:
        forecast = int(input(f"Day {day}, forecast #{tries + 1} (°C): "))
        tries += 1
        if forecast == actual:
            print(f"{actual}° on the nose. You guessed it!")
            return tries
        side = "low" if forecast < actual else "high"
        print(f"Viewers are calling in: {forecast}° is too {side}.")


def main():
    """Broadcast until the player signs off."""
    display_title()
    input("Ready to go on air? Press Enter. ")
    history = []
    on_air = "yes"
    while on_air == "yes":
        history.append(play_game(len(history) + 1))
        print("days | best | average")
        print(f"{len(history):4} | {min(history):4} | {sum(history) / len(history):7.1f}")
        if input("Back after the break? (Y/n) ").strip().lower() in ("n", "no"):
            on_air = "no"
    print("And now, sports.")


main()
