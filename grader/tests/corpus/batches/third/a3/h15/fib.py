# Author: Sahte Yildiz
# Date: 12 Ekim 2024
# Description: Fibonacci number and golden ratio at the bazaar
import sys
n = int(sys.argv[1])
eski, yeni = 0, 1
for i in range(n - 1):
    eski, yeni = yeni, eski + yeni
print(f"For you my friend, Fibonacci price: {yeni:,} lira")
if n == 1:
    print("Altın oran: infinity")
else:
    print(f"Altın oran: {yeni / eski:.2f}")
