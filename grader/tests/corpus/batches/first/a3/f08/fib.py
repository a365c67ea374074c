# fibonacci program
import sys
num = int(sys.argv[1])
l = [0,1]
for i in range(num-1):
  l.append(l[i]+l[i+1])
print(l[-1])
if l[-2]==0: print('infinity')
else: print(l[-1]/l[-2])
