# name: Bram Tuilagi-Ness
# date: 10/24
# this prints the circulant
import sys
size = int(sys.argv[1])
start = int(sys.argv[2])
ok = True
if start < 0:
    ok = False
if start >= size:
    ok = False
if ok == False:
    print("cant use",start)
if ok == True:
    for i in range(0,size):
        num = start
        for j in range(0,size):
            print(num," ",end="")
            num = num+1
            if num == size:
                num = 0
        print("\n")
        start = start-1
        if start == -1:
            start = size-1
