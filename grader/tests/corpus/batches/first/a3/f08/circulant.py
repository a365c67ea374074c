# circulant program
import sys
s = int(sys.argv[1])
t = int(sys.argv[2])
if t>=s or t<0:
  print('bad number')
  exit()
l = [(t+i)%s for i in range(s)]
for i in l:
  print(*l)
  l = l[-1:]+l[:-1]
