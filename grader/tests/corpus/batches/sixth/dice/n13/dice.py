"""CS21 lab 4. Players roll a die to approach a target. (Kenji Exampleton)"""

import random


def get_yes_or_no(prompt: str) -> str:
    """Return the user's y or n answer to prompt."""
    valid = ("y", "n")
    answer = input(prompt)
    while answer not in valid:
        print("Please enter only y or n.")
        answer = input(prompt)
    return answer


def get_value_between(msg: str, low: int, hi: int) -> int:
    """Display msg and return an integer from low to hi inclusive."""
    print(msg)
    while True:
        value = int(input(f"Enter a number between {low} and {hi}: "))
        if value < low or value > hi:
            print(f"{value} is not between {low} and {hi}.")
        else:
            return value


def roll(score: int, opp: int, target: int) -> int:
    """Display the game state and return the roll (0 if declined)."""
    print(f"Target: {target}")
    print(f"Your score: {score}")
    print(f"Opponent's score: {opp}")
    if get_yes_or_no("Roll the die (y/n)? ") == "n":
        print("You chose not to roll.")
        return 0
    value = 1 + random.randint(0, 5)
    print(f"You rolled a {value}.")
    return value


def play_game(target: int) -> None:
    """Alternate turns until there is a winner or a draw at target."""
    current, waiting = 0, 0
    player = 1
    while True:
        print(f"--- Player {player} ---")
        current += roll(current, waiting, target)
        print(f"New score: {current}")
        if current > target:
            print(f"You went over! Congratulations, Player {3 - player}!")
            return
        if player == 2 and current == waiting == target:
            print("The game ends in a tie.")
            return
        # swap seats for the next turn
        current, waiting, player = waiting, current, 3 - player


def main() -> None:
    while True:
        target = get_value_between("What is the target value?", low=7, hi=21)
        play_game(target)
        if get_yes_or_no("Play again (y/n)? ") == "n":
            break


if __name__ == "__main__":
    main()
