"""
fib.py
Lowell Stubbins (not my real name)
Monday, October 14
Finds the nth Fibonacci number and uses it to approximate phi.
"""
import sys

index = int(sys.argv[1])
earlier, latest = 0, 1
for _ in range(2, index + 1):
    earlier, latest = latest, earlier + latest
print(latest, "is Fibonacci number", index)
if index > 1:
    print(latest, "/", earlier, "=", latest / earlier)
else:
    print("1 / 0 = infinity")
