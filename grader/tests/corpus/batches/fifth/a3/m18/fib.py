# fib and golden ratio finder / Ola Standin / 18 oct
import sys
togo = int(sys.argv[1])
nums = [1, 0]
while not togo == 1:
    nums.insert(0, nums[0] + nums[1])
    togo = togo - 1
print("anwser")
print(nums[0])
print("estamate")
if len(nums) == 2:
    print("infinity!!")
    sys.exit()
print(nums[0] / nums[1])
