# Tamsin Vukovic-Hale
# 10/26/24
# circulant matrix program
import sys
n = int(sys.argv[1])
tl = int(sys.argv[2])
nums = []
for i in range(n):
    nums.append(i)
if tl not in nums:
    print("try again with a different second number")
else:
    # spin it till the right one is in front
    while nums[0] != tl:
        nums.append(nums[0])
        del nums[0]
    for i in range(1, n):
        for x in nums:
            print(x, end = ' ')
        print()
        end = nums[n - 1]
        nums.remove(end)
        nums = [end] + nums
