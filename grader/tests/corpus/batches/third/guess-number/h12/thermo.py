# Hot and cold with a number line - Nguyen Van Ao
from random import randint


def display_title():
    '''banner'''
    print("ĐOÁN SỐ / G U E S S   T H E   N U M B E R / 1..10")


def play_game():
    '''one game; the whole history is redrawn after each guess'''
    secret = randint(1, 10)
    history = []
    while True:
        guess = int(input("Số của bạn (your number): "))
        if guess == secret:
            break
        history.append((guess, "Too low" if guess < secret else "Too high"))
        print("\033[2J\033[H  # | guess | result")
        for turn, (tried, result) in enumerate(history, 1):
            warmth = "🔥" if abs(tried - secret) < 3 else "🧊"
            print(f"{turn:3} | {tried:5} | {result} {warmth}")
    print("Giỏi quá! You guessed it!")


def main():
    display_title()
    again = "yes"
    while again == "yes":
        play_game()
        again = input("Chơi nữa không? (yes/no) ")


main()
