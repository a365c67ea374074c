# Шахматные кости: белые и чёрные идут к цели без перебора.
# Гроссмейстер Пётр Несуществующий
import random


def get_yes_or_no(prompt):
    # спрашивает prompt, возвращает y или n
    while True:
        print(prompt)
        otvet = input("> ")
        if otvet in ("y", "n"):
            return otvet
        print("Please enter only y or n, пожалуйста")


def get_value_between(msg, low, hi):
    # показывает msg, возвращает число от low до hi
    print(msg)
    while True:
        print("От", low, "до", hi)
        chislo = int(input("> "))
        if max(low, min(hi, chislo)) == chislo:
            return chislo


def roll(score, opp, target):
    # показывает счёт, возвращает бросок или 0
    print("У вас", score, "у соперника", opp, "цель", target)
    if get_yes_or_no("Бросаем? (y/n)") == "n":
        return 0
    kubik = random.choice([1, 2, 3, 4, 5, 6])
    print("Выпало", kubik)
    return kubik


def play_game(target):
    # одна партия до target
    white = black = 0
    result = ""
    while not result:
        print("♔ Ход белых")
        white += roll(white, black, target)
        print("Белые:", white)
        if white > target:
            result = "0-1. Победили чёрные."
            continue
        print("♚ Ход чёрных")
        black += roll(black, white, target)
        print("Чёрные:", black)
        if black > target:
            result = "1-0. Победили белые."
        elif white == target == black:
            result = "½-½. Ничья."
    print(result)


def main():
    again = "y"
    while again != "n":
        play_game(get_value_between("Какая цель?", 7, 21))
        again = get_yes_or_no("Ещё партию? (y/n)")


main()
