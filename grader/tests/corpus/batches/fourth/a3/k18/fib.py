# Otto Wigglesworth
# fibonacci numbers and golden ratio
import sys
n = int(sys.argv[1])
prev = 0
cur = 1
i = 1
while i != n:
    nxt = prev + cur
    prev = cur
    cur = nxt
    i += 1
print("fn:", cur)
if n == 1:
    print("golden ratio: infinity")
if n > 1:
    print("golden ratio:", cur / prev)
