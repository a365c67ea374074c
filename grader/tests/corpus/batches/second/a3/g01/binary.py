# wendel fakeworth / oct 10 / binary
import sys
def go(n): return str(n) if n<2 else go(n//2)+str(n%2)
print(go(int(sys.argv[1])))
