# Chester Imaginario 10-23-24
# This program asks for n and gives the fibonacci number
n = int(input("Which Fibonacci number do you want? "))
first = 0
second = 1
for i in range(1, n):
    third = first + second
    first = second
    second = third
print("Answer:", second)
if n == 1:
    print("Golden ratio: infinity")
if n != 1:
    print("Golden ratio:", second / first)
