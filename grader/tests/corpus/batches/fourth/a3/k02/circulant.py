#Barnaby Quillfeather
#Oct 22
#makes a circulant matrix
import sys
size=int(sys.argv[1])
start=int(sys.argv[2])
if start not in range(size):
    print("invalid top left number")
    sys.exit()
row=list(range(start,size))+list(range(start))
for i in range(size):
    print(*row)
    row.insert(0,row.pop()) #last goes to front
