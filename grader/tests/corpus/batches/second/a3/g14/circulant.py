# @file   circulant.py
# @brief  Circulant matrix by cycling
# @author A. Dummyton
# @since  08Oct2024
from itertools import cycle, islice
from myutils import *

n, corner = int_arg(1), int_arg(2)
try:
    assert 0 <= corner < n
except AssertionError:
    logging.error("corner outside [0, %d)", n)
    raise SystemExit(2)
for r in range(n):
    start = (corner - r) % n
    print(" | ".join(map(str, islice(cycle(range(n)), start, start + n))))
