# Автор: Иван Выдуманный
# Дата: 13 октября 2024
# Игра: угадай две буквы.
import random
import sys


def play(moves, hidden):
    """Возвращает True при победе."""
    for move in range(moves):
        guess = input(f"Ход {move + 1}. Ваша буква: ")
        for name in list(hidden):
            if hidden[name] == guess:
                print(name, "буква угадана!")
                del hidden[name]
            else:
                print(name, "буква не угадана.")
        if not hidden:
            return True
    return False


pairs = [one + two for one in "bellingham" for two in "bellingham"]
pair = random.choice(pairs) if sys.argv[2] == "PLAYER" else sys.argv[3] + sys.argv[4]
print("Баба-Яга загадала две буквы из слова bellingham. Угадайте их!")
if play(int(sys.argv[1]), {"Первая": pair[0], "Вторая": pair[1]}):
    print("Ура! You win!")
else:
    print("Ходы кончились. Буквы:", pair[0], "и", pair[1])
