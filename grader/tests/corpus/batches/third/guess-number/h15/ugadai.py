# Угадай число. Автор: Маша Небывалая
import random


def display_title():
    # заголовок
    print("╔═══════════════╗\n║ УГАДАЙ ЧИСЛО  ║\n╚═══════════════╝")
    print("Медведь загадал число от 1 до 10")


def play_game():
    # одна игра
    число = random.randint(1, 10)
    слова = {-1: "Мало! Too low", 1: "Много! Too high", 0: "Молодец! You guessed it"}
    знак = None
    while знак != 0:
        ответ = int(input("Ваш вариант: "))
        знак = (ответ > число) - (ответ < число)
        print(слова[знак])


def main():
    display_title()
    ещё = "да"
    while ещё == "да":
        play_game()
        ещё = input("Сыграем ещё? (да/нет) ").strip().lower()


main()
