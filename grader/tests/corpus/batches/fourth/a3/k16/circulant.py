#Author: Lulu Bumblesnatch
#Date: 10/23/2024
#Description: shows a circulant matrix
side = int(input("Side length: "))
top = int(input("Top left number: "))
if top < 0 or top > side - 1:
    print("That top left number doesn't work")
else:
    for a in range(side):
        for b in range(side):
            print(f"{(top - a + b) % side}", end=" ")
        print()
