# Rufus Hypothetical
# 10/24/2024
# gets the fibonacci number from the command line number
import sys
n = int(sys.argv[1])
nums = [0, 1]
for i in range(2, n + 1):
    nums = nums + [nums[i - 1] + nums[i - 2]]
print(nums[n], "is the fibonacci number")
if n < 2:
    print("infinity is the golden ratio")
else:
    print(nums[n] / nums[n - 1], "is the golden ratio")
