# Created by Minnie Figment on 10/21/24
# Works out binary
import sys
print(bin(int(sys.argv[1]))[2:].zfill(8))
