# ~*~ Fibonacci rabbit counter ~*~
# made with <3 by Pippa Pretend on the 9th of October
import sys
print(r"""
 (\_/)
 (o.0)   ~ 1 1 2 3 5 8 ~
 (> <)
""")
months = int(sys.argv[1])
babies, bunnies = 0, 1
for m in range(months - 1):
    babies, bunnies = bunnies, babies + bunnies
print("After", months, "months u have", str(bunnies) + "... bunnies!!")
print("golden ratio ~" + ("infinity" if months == 1 else format(bunnies / babies, ".4f")) + "~")
