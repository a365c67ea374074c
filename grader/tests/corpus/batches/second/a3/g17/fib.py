# Ivo Nobodee, 10/9, fibonacci numbers
import sys
def gen():
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b
g = gen()
v = [next(g) for i in range(int(sys.argv[1]) + 1)]
print(v[-1], v[-1] / v[-2] if v[-2] > 0 else 'infinity')
