# Автор: Иван Выдуманный
# Дата: 12 октября 2024
# Число Фибоначчи и золотое сечение.
import sys
from decimal import Decimal
n = int(sys.argv[1])
small, big = 0, 1
for doll in range(1, n):
    small, big = big, small + big
print(f"Матрёшка №{n}:", f"{big:,}".replace(",", " "))
print("Золотое сечение:", Decimal(big) / small if small else "infinity")
