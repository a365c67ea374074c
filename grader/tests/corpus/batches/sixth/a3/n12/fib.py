# by Wendel Bogus
# 10-17-24
# this programe does fibonnaci and golden ratio
import sys
n = int(sys.argv[1])
old = 0
new = 1
for i in range(0, n):
    older = old
    old = new
    new = older + old
print("the fibonnaci is")
print(old)
print("the golden ration is")
if older == 0:
    print("Infinity")
else:
    print(round(old / older, 4))
