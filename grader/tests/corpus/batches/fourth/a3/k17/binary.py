# AUTHOR: Rex Floppydisk
# DATE: 10/20/2024
# DESCRIPTION: BINARY
import sys
print(format(int(sys.argv[1]), "b"))
