import sys
n = int(sys.argv[1])
m = int(sys.argv[2])
if (m < 0 or m > n-1):
  print ("not in range!!")
  exit()
big = []
for i in range(n):
  small = []
  for j in range(n):
    k = m + j - i
    if (k < 0):
      k = k + n
    if (k >= n):
      k = k - n
    small.append(k)
  big.append(small)
for thing in big:
  print (thing)
