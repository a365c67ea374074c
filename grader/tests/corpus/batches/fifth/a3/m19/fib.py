# Programmer: Chuck Mockery
# Last edited: 10/18/2024
# "Name That Term!" announces a Fibonacci number and the golden ratio
import sys

n = int(sys.argv[1])
runner_up, champion = 0, 1
for _ in range(n - 1):
    runner_up, champion = champion, champion + runner_up
print("Drumroll please... 3... 2... 1...")
print(f"Term {n} is worth ${champion:,}!")
if n == 1:
    print("And 1/0 sends our golden ratio to infinity and beyond!")
else:
    print(f"And the golden ratio tonight, folks: ~{champion / runner_up:.7f}!")
