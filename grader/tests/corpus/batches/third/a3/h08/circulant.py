'''
Inspector Ima Pseudonym
October 10th
Prints a police line-up in the form of a circulant matrix.
'''
import sys
side = int(sys.argv[1])
suspect = int(sys.argv[2])
if suspect >= side or suspect < 0:
    print("No such suspect. The valid ones are:", *range(side))
    exit()
for night in range(side):
    lineup = [(suspect - night + k) % side for k in range(side)]
    print(*lineup, sep="\t", end="")
    print(f"\t(sum {sum(lineup)})")  # a detective checks her work
print("Case closed.")
