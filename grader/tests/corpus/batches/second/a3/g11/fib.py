# Lenny Fictiv 10/10/2024
# gets the nth fib and ratio
import sys
nums=[0,1]
for i in range(int(sys.argv[1])-1):
    nums+=[sum(nums[-2:])]
print("Fib:",nums[-1])
if nums[-2]: print("Ratio:",nums[-1]/nums[-2])
else: print("Ratio: infinity")
