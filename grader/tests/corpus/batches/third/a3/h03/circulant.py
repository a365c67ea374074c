# Auteur : Amélie Fictive
# Date : 11/10/2024
# Une boîte de macarons rangée en matrice circulante.
import sys
cote = int(sys.argv[1])
coin = int(sys.argv[2])
if coin < 0 or coin >= cote:
    print("Hélas, ce coin est hors de la boîte.")
    sys.exit()
print("╭" + "───" * cote + "─╮")
for i in range(cote):
    print("│" + "".join("%3d" % ((coin - i + j) % cote) for j in range(cote)), "│")
print("╰" + "───" * cote + "─╯")
