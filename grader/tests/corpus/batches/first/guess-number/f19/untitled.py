# Student: Alby Storybook
# What it does: guess the number
import random

print("Guess The Number!!!")
print()
go = "y"
while go == "y":
    n = random.randint(1, 10)
    g = -1
    while g != n:
        g = float(input("Number from 1 to 10? "))
        if g < n:
            print("To low")
        if g > n:
            print("To high")
    print("You Guessed It!!!")
    go = input("Go again (y or n)? ")[0]
