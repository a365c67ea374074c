# Heidi Erfunden, 11. Okt. 2024
# Climbs to Fibonacci number n and estimates the golden ratio.
import sys
n = int(sys.argv[1])
valley, peak = 0, 1
for hut in range(n - 1):
    valley, peak = peak, valley + peak
height = f"{peak:,}".replace(",", "'")  # Swiss separators
slope = f"{peak / valley:.6f}" if valley else "infinity"
print(f"| {'n':>4} | {'Fibonacci':>30} | {'ratio':>9} |")
print(f"|------|{'-' * 32}|-----------|")
print(f"| {n:>4} | {height:>30} | {slope:>9} |")
