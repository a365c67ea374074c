# Chef Nessuno Finto - 12 ottobre 2024
# A tray of ravioli in circulant order
import sys
lato = int(sys.argv[1])
primo = int(sys.argv[2])
if 0 <= primo <= lato - 1:
    for fila in range(lato):
        print("".join(f"({(primo + posto - fila) % lato})" for posto in range(lato)))
        print()
else:
    print("Mamma mia, that top-left is not on the menu!")
