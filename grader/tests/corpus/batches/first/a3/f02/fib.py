# Barnaby Quillfeather, Oct 20
# fibonacci and golden ratio
import sys
n = int(sys.argv[1])
old = 0
new = 1
for i in range(n):
    old, new = new, old + new
print(new)
if n == 1:
    print("infinity")
else:
    print(new / old)
