######################################
# Scribe: Morgana Makebelieve
# Date:   Oct. 11, 2024
# Inscribes a circulant square
######################################
import sys

side, seed = [int(word) for word in sys.argv[1:]]
if seed < 0 or side <= seed:
    print("The spell fizzles: thy corner lies outside the allowed range.", file=sys.stderr)
    raise SystemExit(2)
print("Behold, the square of turning:\n")
for row in range(side):
    print("    " + "  ".join(f"{(seed - row + col) % side:02d}" for col in range(side)))
