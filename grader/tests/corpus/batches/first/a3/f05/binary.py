# 💾 binary converter 💾
# by Pixie Notarealname, 2024-10-21
import sys
print("💾", bin(int(sys.argv[1]))[2:])
