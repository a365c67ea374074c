# Name: Ensign Placeholder
# Date: 2024-10-13
# Purpose: Fibonacci telemetry log, with the golden ratio at the end
import sys
import time

stage = int(sys.argv[1])
for count in (3, 2, 1):
    print(f"T-{count}...", end=" ", flush=True)
    time.sleep(0.05)
print("LIFTOFF")
below, altitude = 0, 1
for burn in range(1, stage):
    below, altitude = altitude, altitude + below
print(f"FIBONACCI ALTITUDE ...... {altitude:_}")
try:
    print(f"GOLDEN RATIO ............ {altitude / below:.10f}")
except ZeroDivisionError:  # only at stage 1
    print("GOLDEN RATIO ............ TO INFINITY AND BEYOND")
