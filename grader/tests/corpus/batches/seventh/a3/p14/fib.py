'''
Sunflower Math 🌻
Made by Anouk Delacroix-Yun on 10/20/2024
Tells you a Fibonacci number and the golden ratio it leads to
'''
import sys
import time

if len(sys.argv) < 2 or not sys.argv[1].isdigit():
    print("Please give me a whole number, like: python3 fib.py 8")
    sys.exit()

n = int(sys.argv[1])
print("🌻 Sunflower Math 🌻")
print("Growing seeds", end="")
for dot in range(3):
    time.sleep(0.1)
    print(".", end="", flush=True)
print()

seeds = {0: 0, 1: 1}  # index -> term
for k in range(2, n + 1):
    seeds[k] = seeds[k - 1] + seeds[k - 2]

print("You asked for n =", n)
print("➜ Fibonacci number:", seeds[n])
if n == 1:
    print("➜ φ ≈ infinity")
else:
    print("➜ φ ≈ %d / %d = %.6f" % (seeds[n], seeds[n - 1], seeds[n] / seeds[n - 1]))
print("Have a sunny day!")
