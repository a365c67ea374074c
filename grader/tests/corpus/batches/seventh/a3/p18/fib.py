# Tamsin Vukovic-Hale
# 10/26/24
# fibonacci sequence program
import sys
n = int(sys.argv[1])
nums = [0, 1]
for i in range(n):
    nums.append(nums[i] + nums[i + 1])
answer = nums[n]
other = nums[n - 1]
print("Answer: " + str(answer))
if other == 0:
    print("Ratio: infinity")
else:
    print("Ratio: " + str(other / answer))
