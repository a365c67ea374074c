# ************************************
# * Programmer : Junie Castellanov   *
# * Written    : 21 Oct 2024         *
# * Purpose    : bunny numbers + phi *
# ************************************
import sys

month = int(sys.argv[1])
old_pairs, pairs = 0, 1
for _ in range(1, month):
    old_pairs, pairs = pairs, pairs + old_pairs

print("(\\_/)")
print("(o.o)  Fibonacci's bunny farm")
print()
print("After", month, "month(s) there are", pairs, "pairs of bunnies!")
# can't divide by zero in the first month
if old_pairs:
    print("Golden ratio guess:", round(pairs / old_pairs, 2))
else:
    print("Golden ratio guess: infinity (and beyond)")
