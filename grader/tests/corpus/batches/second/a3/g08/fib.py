# A3 part1 fibonacci golden ratio -- by Tobiah Nonesuch (Tues 10/8)
import sys
a = 0
b = 1
def step():
    global a, b
    a, b = b, a + b
n = int(sys.argv[1])
print("n is", n)
for i in range(1, n):
    step()
    print("loop", i)
    #print(a,b)
print("done")
print(b)
if a == 0:
    print("infinity")
else:
    print(b / a)
