# Zephyr Mockington, 10/19/24: Fibonacci calculator
import sys
from retro import say

def fibs():
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b

gen = fibs()
values = [next(gen) for _ in range(int(sys.argv[1]) + 1)]
say(f"FIBONACCI >> {values[-1]}")
say(f"GOLDEN RATIO >> {values[-1] / values[-2] if values[-2] else 'infinity'}")
