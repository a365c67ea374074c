# ✨ Fibonacci sparkle calculator ✨ prints f(n) and phi
# made by Juniper Pretendo on Oct 9th
import sys

n = int(sys.argv[1])
small, big = 0, 1
for step in range(n - 1):
    small, big = big, small + big
phi = f"{big / small:.5f}" if small else "infinity"
print("🌻" * 12)
print(f"  position  ➜ {n}")
print(f"  fibonacci ➜ {big}")
print(f"  φ         ➜ {phi}")
print("🌻" * 12)
