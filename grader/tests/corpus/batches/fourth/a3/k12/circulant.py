# Dex Lastminute 10/23/24
# circulant matrix, couldnt get the other rows to work sorry
import sys
side = int(sys.argv[1])
top = int(sys.argv[2])
if top < 0 or top >= side:
    print("not in range")
else:
    #for j in range(side):
    for i in range(side):
        print((i + top) % side, end=" ")
    print()
