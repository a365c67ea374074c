# Sid Kerfuffle, 23 Oct 2024
# Assignment 3: circulant matrix
import sys
side = int(sys.argv[1])
num = int(sys.argv[2])
if num > side - 1:
    print("Number must be between 0 and side length - 1")
else:
    for i in range(side):
        for j in range(side):
            print((num + j - i) % side, end=" ")
        print(" ")
