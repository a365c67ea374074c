# Sid Kerfuffle, 23 Oct 2024
# Assignment 3: Fibonacci and golden ratio
import sys
n = int(sys.argv[1])
nums = [0, 1]
for i in range(n - 1):
    nums.append(nums[i] + nums[i + 1])
# print(nums)
print("Fibonacci number:", nums[n])
golden = nums[n] / nums[n - 1]
if n == 1:
    golden = "infinity"
print("Golden ratio:", golden)
