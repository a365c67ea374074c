'''Kip Imaginary, Oct 7th. golden ratio thing'''
from sys import argv
f={0:0,1:1}
n=int(argv[1])
for k in range(2,n+1): f[k]=f[k-1]+f[k-2]
print("%d\n%s"%(f[n], "infinity" if n==1 else "%.6f"%(f[n]/f[n-1])))
