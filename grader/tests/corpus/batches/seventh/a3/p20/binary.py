########################################
## NAME ...... Zinnia Korhonen-Abara
## DATE ...... Thursday, October 24
## ABOUT ..... Bonus round, decimal to binary
########################################
import sys

decimal = int(sys.argv[1])
lights = ""
for place in range(decimal.bit_length()):
    lights = str(decimal >> place & 1) + lights

print("*** Bonus round ***")
print("Decimal:", decimal)
print("Binary: ", lights or "0")
