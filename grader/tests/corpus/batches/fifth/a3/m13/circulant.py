'''
Bo Nonesuch
wed oct 16
this one makes the matrix
'''
from sys import argv
n = int(argv[1])
top = int(argv[2])
if top >= 0 and top < n:
    grid = []
    for i in range(n):
        grid.append([0] * n)
    # fill in one diagnal at a time
    for d in range(n):
        for i in range(n):
            grid[i][(i + d) % n] = (top + d) % n
    for i in grid:
        for j in i:
            print(j, end=' ')
        print('\n')
else:
    print(top, 'dosnt work with', n)
