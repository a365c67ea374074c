"""Barnaby Fablewood, 10/13/24. Converts a number to binary."""
import sys

print("Beep boop:", format(int(sys.argv[1]), "b"))
