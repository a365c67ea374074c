'''
Inspector Ima Pseudonym
October 10th
The Case of the Golden Ratio: prints f(n) and the estimate of phi.
'''
import sys
n = int(sys.argv[1])
trail = [0, 1]
for clue in range(n - 1):
    trail.append(sum(trail[-2:]))
print("221B Baker Street, midnight.")
print(f"The culprit is f({n}) = {trail[n]}.")
if n > 1:
    print(f"Elementary: {trail[n]} / {trail[n-1]} = {trail[n] / trail[n-1]}")
else:
    print("Elementary: 1 / 0 = infinity")
