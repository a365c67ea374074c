# Otto Wigglesworth
# prints the matrix
import sys
n = int(sys.argv[1])
left = int(sys.argv[2])
if left < 0 or left >= n:
    print("second number has to be between 0 and", n - 1)
else:
    for i in range(n):
        for left in range(n):
            print((left - i) % n, end=" ")
        print()
