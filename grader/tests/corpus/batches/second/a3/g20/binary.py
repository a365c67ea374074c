# Jörg Mustermann | 10.10.2024 | Dualsystem
import sys
print("Dual: {0:b}".format(int(sys.argv[1])))
