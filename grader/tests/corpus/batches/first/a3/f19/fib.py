# Student: Alby Storybook
# Due date: October 25
# What it does: tells you a fibonacci number and the golden ratio
import sys
n = int(sys.argv[1])
f0 = 0
f1 = 1
c = 1
while c != n:
    f0, f1, c = f1, f0 + f1, c + 1
print("Your number:")
print(f1)
print()
print("Your ratio:")
if n == 1:
    print('"infinity"')
else:
    print(f1 / f0)
