# Case file: ones and zeros. Hercule Faux, 13 October 2024
import sys

n = int(sys.argv[1])
clues = []
while True:
    n, bit = divmod(n, 2)
    clues.append(str(bit))
    if n == 0:
        break
print("Decoded (base 2):", "".join(reversed(clues)))
