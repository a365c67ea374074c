# Author: Gus Hypothetical
# Date: October 10
# fibonacci, based on a tutorial
import sys
n = int(sys.argv[1])
a, b = 0, 1
xrange = range
for i in xrange(n - 1):
    a, b = b, a + b
print ("The number is %d" % b),
if a == 0:
    print ("infinity")
else:
    print (float(b) / a)
