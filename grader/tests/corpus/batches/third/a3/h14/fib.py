# Penned by Will Shakesnot upon the 9th of October.
# Wherein Fibonacci's number and the golden mean are told.
import sys
act = int(sys.argv[1])
sire, heir = 0, 1
for generation in range(act - 1):
    sire, heir = heir, sire + heir
mean = f"{heir / sire:.7f}" if sire else "infinity"
print(f"Lo, {heir} be the number thou hast sought,")
print(f"And {mean} the golden mean it brought.")
