# by Wizard Notreal, Oct 12
# Summons the nth Fibonacci number and the golden ratio
import sys
n = int(sys.argv[1])
old, new = 0, 1
for moon in range(n - 1):
    old, new = new, old + new
print(f"✨ The cauldron yields {new:,} newts ✨")
print("✨ Golden omen:", new / old if old else "infinity", "✨")
