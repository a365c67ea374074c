# Wynne Abernathy-Soto 10/25/2024 A3 part 2, prints a matrix
import sys
Size=int(sys.argv[1])
Top=int(sys.argv[2])
if Top<0 or Top>=Size :
    print("Top left number is wrong")
Row=0
while Row!=Size :
    for Num in range(Top-Row,Top-Row+Size) :
        print(Num%Size,end="  ")
    print("")
    Row=Row+1
