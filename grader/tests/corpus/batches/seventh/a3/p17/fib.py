# ---------------------------------------------
# Mission: Fibonacci term and golden ratio
# Pilot:   Emeka Lindqvist-Rao
# Date:    23/10/2024
# ---------------------------------------------
import sys

orbit = int(sys.argv[1])
print(">>> FIBONACCI FLIGHT COMPUTER <<<")
if orbit < 1:
    print("Abort: n must be positive.")
    sys.exit()

stage_a, stage_b = 0, 1
for burn in range(orbit - 1):
    stage_a, stage_b = stage_b, stage_a + stage_b

phi = format(stage_b / stage_a, ".10f") if stage_a else "infinity"
# little results table
print("n".ljust(6) + "Fibonacci".ljust(28) + "Golden ratio")
print("-" * 50)
print(str(orbit).ljust(6) + (str(stage_b) + "  ").ljust(28) + phi)
