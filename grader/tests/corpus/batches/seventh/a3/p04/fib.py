# Ilse Rangarajan
# October 22, 2024
# Computes f(n) and divides it by f(n-1) to estimate the golden ratio.
from sys import argv


def fibonacci(k):
    """Return term k, counting from zero."""
    term, following = 0, 1
    for _ in range(k):
        term, following = following, term + following
    return term


n = int(argv[1])
print(f"f({n}) = {fibonacci(n)}")
ratio = "infinity" if n == 1 else fibonacci(n) / fibonacci(n - 1)
print(f"f({n})/f({n - 1}) = {ratio}")
