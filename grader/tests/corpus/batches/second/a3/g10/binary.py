# ~*~ binary ~*~ Pippa Pretend, 10th of October
import sys
print("beep boop:", bin(int(sys.argv[1]))[2:])
