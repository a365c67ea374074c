# ***** FIB.BAS *****
# CODED BY ZERO NOTCOOL, 10/12/24
# PRINTS A FIBONACCI NUMBER AND PHI
import sys, time
N = int(sys.argv[1])
for percent in range(0, 101, 25):
    print(f"\rLOADING {percent}%", end="", flush=True)
    time.sleep(0.02)
print("\n64K RAM SYSTEM  38911 BYTES FREE")
LOW, HIGH = 0, 1
for STEP in range(N - 1):
    LOW, HIGH = HIGH, LOW + HIGH
print(f"FIB={HIGH}")
print("PHI=" + (str(HIGH / LOW) if LOW else "INFINITY"))
print("READY.")
