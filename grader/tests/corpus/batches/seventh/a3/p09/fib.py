import sys
# fib
n = int(input("what number do you want: "))
f0 = 0
f1 = 1
for i in range(2, n+1):
  temp = f1
  f1 = f0 + f1
  f0 = temp
print ("fib is", f1)
if (f0 == 0):
  print ("golden ratio is infinity")
if (f0 != 0):
  print ("golden ratio is", f1/f0)
