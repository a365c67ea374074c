# circulant sqaure maker / Ola Standin / 18 oct
import sys
def bad():
    print("ERORR second number")
    sys.exit()
size = int(sys.argv[1])
if sys.argv[2][0] == "-": bad()
first = int(sys.argv[2])
if first >= size: bad()
nums = []
for i in range(size):
    nums.append(i)
while nums[0] != first:
    nums.append(nums.pop(0))
for i in range(size):
    print(tuple(nums))
    nums.reverse()
    nums.append(nums.pop(0))
    nums.reverse()
