# Wynne Abernathy-Soto 10/25/2024 A3 part 1, finds fibonacci numbers
import sys
N=int(sys.argv[1])
First=0
Second=1
Counter=N
while Counter>1 :
    Third=First+Second
    First=Second
    Second=Third
    Counter=Counter-1
if N==1 :
    print("1 infinity")
else :
    Gold=Second//First
    print(Second,Gold)
