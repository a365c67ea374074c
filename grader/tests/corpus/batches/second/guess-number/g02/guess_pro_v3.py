"""Guess the Number, deluxe edition. By Octavia Placeholder."""
import argparse
import random
import statistics


class Session:
    """Remembers how long each round took."""
    rounds = []

    @classmethod
    def report(cls):
        print(f"Rounds {len(cls.rounds)} | low {min(cls.rounds)} | high {max(cls.rounds)} | mean {statistics.mean(cls.rounds):.1f}")


class Round:
    def __init__(self, rng):
        self.secret = rng.randint(1, 10)
        self.history = []

    def run(self):
        while self.secret not in self.history:
            guess = int(input(f"{self.history} ❯ "))
            self.history.append(guess)
            if guess != self.secret:
                print("\033[36m▼ Too low\033[0m" if guess < self.secret else "\033[31m▲ Too high\033[0m")
        print("\033[1;32m★ You guessed it ★\033[0m")
        return len(self.history)


def display_title():
    """Show the banner."""
    print("╔" + "═" * 30 + "╗\n║" + "GUESS THE NUMBER (1–10)".center(30) + "║\n╚" + "═" * 30 + "╝")


def play_game(rng):
    """Play one round and record it."""
    Session.rounds.append(Round(rng).run())


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--seed", type=int)
    rng = random.Random(parser.parse_args().seed)
    display_title()
    again = "yes"
    while again in ("yes", "y"):
        play_game(rng)
        Session.report()
        again = input("Rematch? [Y]es / [N]o ❯ ").lower()


if __name__ == "__main__":
    main()
