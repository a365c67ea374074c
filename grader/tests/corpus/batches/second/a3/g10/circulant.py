# ~*~ number quilt maker ~*~
# made with <3 by Pippa Pretend on the 9th of October
import sys
size, corner = [int(w) for w in sys.argv[1:]]
if corner not in range(size):
    print("oopsie! pick one of these instead:", ", ".join(str(k) for k in range(size)))
else:
    print("*" * (size * 3 + 4))
    for down in range(size):
        print("* " + "".join(str((corner - down + over) % size).ljust(3) for over in range(size)) + " *")
    print("*" * (size * 3 + 4))
