"""Captain Nemo Nobody | 12 Oct 2024
Counts the doubloons in the nth Fibonacci chest and estimates phi."""
import sys


def doubloons(chest):
    """Return Fibonacci number `chest`."""
    hoard = [0, 1]
    while len(hoard) <= chest:
        hoard.append(hoard[-1] + hoard[-2])
    return hoard[chest]


n = int(sys.argv[1])
print("~" * 44)
print(f"Chest #{n} holds {doubloons(n):,} doubloons, arr!")
bearing = "infinity" if n == 1 else round(doubloons(n) / doubloons(n - 1), 6)
print(f"The golden compass points to {bearing}.")
print("~" * 44)
