# Programmer: Henrietta Puddleduck
# Due date: Wednesday, October 23
# What it does: prints a grid where each row slides right by one.
import sys

side_length = int(sys.argv[1])
top_left = int(sys.argv[2])
if top_left < 0 or top_left >= side_length:
    print("Oops! The top left number is not valid.")
    print("For a side length of", side_length, "use 0 through", side_length - 1)
else:
    grid = ""
    for row in range(side_length):
        for column in range(side_length):
            grid = grid + str((top_left + column + row * (side_length - 1)) % side_length) + " "
        grid = grid + "\n"
    print(grid)
