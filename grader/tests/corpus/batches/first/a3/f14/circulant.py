# Dottie Nonesuch
# Oct 22 2024
# A3 part 2, prints a square of numbers
import sys
side=int(sys.argv[1])
top=int(sys.argv[2])
if top>side-1 or top<0:
    print("try again with a different second number")
else:
    for i in range(top,top+side):
        for j in range(i,i+side):
            print(j%side,end=" ")
        print("")
