#*********************************
#*  DARLA MADEUP      CSCI 141   *
#*  10.09.24                     *
#*  FINDS FIBBONACHI NUMBERS     *
#*********************************
import sys
N = int(sys.argv[1])
if N == 1:
    print("FIBBONACHI=1 RATIO=INFINITY")
elif N == 2:
    print("FIBBONACHI=1 RATIO=1.0")
elif N == 3:
    print("FIBBONACHI=2 RATIO=2.0")
else:
    old = 1
    new = 2
    counter = 3
    while counter != N:
        temp = new
        new = new + old
        old = temp
        counter = counter + 1
    print("FIBBONACHI=" + str(new) + " RATIO=" + str(new / old))
