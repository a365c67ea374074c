# 🔁 circulant matrix printer 🔁
# by Pixie Notarealname, 2024-10-21
import sys
n, top = map(int, sys.argv[1:3])
if not 0 <= top <= n - 1:
    print("🚫 that top left number doesn't fit 🚫")
    raise SystemExit
print("┌" + "─" * (3 * n + 1) + "┐")
for r in range(n):
    print("│" + "".join(f"{(top - r + c) % n:3}" for c in range(n)) + " │")
print("└" + "─" * (3 * n + 1) + "┘")
