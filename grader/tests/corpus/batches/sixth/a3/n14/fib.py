######################################
# Scribe: Morgana Makebelieve
# Date:   Oct. 11, 2024
# Conjures a Fibonacci number and the golden ratio
######################################
import sys

def sequence():
    """Yield neighbouring Fibonacci terms for ever."""
    elder, younger = 0, 1
    while True:
        yield elder, younger
        elder, younger = younger, elder + younger

spell = sequence()
for _ in range(int(sys.argv[1])):
    elder, younger = next(spell)
print(f"The mists part and show the number {younger}!")
if elder:
    print(f"Divided by its elder, it gives the golden proportion {younger / elder}.")
else:
    print("Its golden proportion stretches to infinity...")
