# Host: Dazzle McFiction | Air date: 10/16/2024
# Tonight's show reveals a Fibonacci number and the golden ratio
import sys

n = int(sys.argv[1])
runner_up, champion = 0, 1
for _ in range(n - 1):
    runner_up, champion = champion, champion + runner_up
print("Drumroll please...")
print(f"Your Fibonacci number is >>> {champion} <<<")
if n == 1:
    print("And the golden ratio? To infinity and beyond!")
else:
    print(f"And the golden ratio? A dazzling {champion / runner_up:.2f}!")
