# name: Bram Tuilagi-Ness
# date: 10/24
# this does the fibonacci thing
import sys
num = sys.argv[1]
num = int(num)
if num == 1:
    print("the number is 1")
    print("the ratio is infinity")
elif num == 2:
    print("the number is 1")
    print("the ratio is 1.0")
else:
    list = [0,1,1]
    for i in range(3,num+1):
        new = list[i-1]+list[i-2]
        list = list + [new]
        #print(list)
    print("the number is "+str(list[len(list)-1]))
    print("the ratio is "+str(list[len(list)-1]/list[len(list)-2]))
