# circulant.py - does the matrix - Ulric Fakename - 17 Oct
import sys
n = int(sys.argv[1])
k = int(sys.argv[2])
nums = []
for i in range(n):
    nums.append(i)
if k in nums:
    while nums[0] != k:
        nums.append(nums.pop(0))
    for i in range(n):
        print(str(nums)[1:-1])
        nums.insert(0, nums.pop())
else:
    print("bad 2nd numbr")
