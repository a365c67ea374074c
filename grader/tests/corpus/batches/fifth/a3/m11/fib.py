# 🐰 Bunny counter by Mimi Makebelieve, October 13
# Shows the Fibonacci numbers up to n, then the golden ratio estimate
import sys

n = int(sys.argv[1])
bunnies = [0, 1]
for month in range(2, n + 1):
    bunnies.append(sum(bunnies[-2:]))
print("month | bunnies")
print("------+--------")
for month, count in enumerate(bunnies):
    print(f"{month:>5} | {count}")
print(f"\n🐰 So Fibonacci number #{n} is {bunnies[n]}!")
if n == 1:
    print("✨ and the golden ratio is... infinity ✨")
else:
    print(f"✨ and the golden ratio is... {bunnies[n] / bunnies[n - 1]:.10f} ✨")
