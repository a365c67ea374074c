# Programmer: Chuck Mockery
# Last edited: 10/18/2024
# Lights up the big board with a circulant matrix
import sys

side = int(sys.argv[1])
start = int(sys.argv[2])
print("Let's see the BIG BOARD!")
if start >= side or start < 0:
    print("BZZZT! The top-left number has to be at least 0 and less than", side)
    sys.exit()
print(f"(size {side}, starting at {start})\n")
for row in range(side):
    print("* " + " · ".join(str((start + col - row) % side) for col in range(side)) + " *")
print("\nTune in again at 7!")
