# Chester Imaginario 10-23-24
# This program prints the circulant numbers
import sys
length = int(sys.argv[1])
topleft = int(sys.argv[2])
if topleft < 0:
    print("Too small!")
elif topleft >= length:
    print("Too big!")
else:
    for row in range(length):
        for col in range(length):
            print((topleft + col + row * (length - 1)) % length, end=" | ")
        print("\n")
