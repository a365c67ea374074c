# 🥕 Carrot patch by Mimi Makebelieve, October 13
# Plants a circulant matrix
import sys

side = int(sys.argv[1])
seed = int(sys.argv[2])
if seed < 0 or seed >= side:
    print(f"Oopsie 🥺 {seed} doesn't fit!")
    print(f"Pick from 0 up to {side - 1} pretty please")
else:
    for row in range(side):
        plants = [str((seed + col - row) % side).rjust(2) for col in range(side)]
        print(f"🥕 row {row + 1}:  " + " ".join(plants))
    print("Happy gardening!")
