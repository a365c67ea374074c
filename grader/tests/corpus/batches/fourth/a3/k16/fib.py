#Author: Lulu Bumblesnatch
#Date: 10/23/2024
#Description: asks for n and gives the fibonacci number
n = int(input("Which Fibonacci number do you want? "))
small = 0
big = 1
for i in range(n - 1):
    small, big = big, small + big
print(f"Your number is {big}")
if n == 1:
    print("The ratio is infinity")
else:
    print(f"The ratio is {big / small}")
