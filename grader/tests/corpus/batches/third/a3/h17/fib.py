# DJ Gajja Kim / Oct 13 2024 / Fibonacci streams and the golden ratio
import sys
week = int(sys.argv[1])
last, streams = 0, 1
for _ in range(week - 1):
    last, streams = streams, last + streams
print(f"♪ TOP 100 ♪ week {week}: {streams:,} streams 대박!")
print("♪ golden ratio:", streams / last if last else "infinity")
