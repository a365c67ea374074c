# Auteur : Jean Fictif
# Date : 15/10/2024
# Prints a circulant seating plan
import sys

cote = int(sys.argv[1])
coin = int(sys.argv[2])
if coin < 0 or coin >= cote:
    print("Désolé, that table does not exist.")
else:
    print("Plan de table")
    for i in range(cote):
        print("[ " + " ; ".join(str((coin + j - i) % cote) for j in range(cote)) + " ]")
