"""Binary converter. Octavia Placeholder, 2024-10-12"""
import sys
n = int(sys.argv[1])
print(f"{n} (base 10) = {n:b} (base 2)")
