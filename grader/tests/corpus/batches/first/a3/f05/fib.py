# 🐚 golden ratio finder 🐚
# by Pixie Notarealname, 2024-10-21
import sys
n = int(sys.argv[1])
prev, cur = 0, 1
count = 1
while count < n:
    prev, cur = cur, prev + cur
    count += 1
print(f"🐚 {cur}")
print(f"✨ {round(cur / prev, 4) if prev else 'infinity'}")
