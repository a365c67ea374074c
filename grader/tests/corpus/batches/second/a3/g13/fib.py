# Author: Shonda Specimen
# Date: 10-6-24
# Description: Fibonacci calculater
n = int(input("Which fibonacci number do you want? "))
last = 0
now = 1
while n > 1:
    now = now + last
    last = now - last
    n -= 1
print("Its", now)
if last == 0:
    print("and the golden ratio is infinity")
else:
    print("and the golden ratio is", now / last)
