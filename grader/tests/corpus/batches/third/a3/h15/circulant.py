# Author: Sahte Yildiz
# Date: 12 Ekim 2024
# Description: weaves a circulant carpet
import sys
kenar = int(sys.argv[1])
kose = int(sys.argv[2])
if kose < 0 or kose >= kenar:
    print("Olmaz! I cannot weave that corner number.")
else:
    print("<>" * (2 * kenar + 2))
    for sira in range(kenar):
        print("<>", *[f"{(kose + j - sira) % kenar:^3}" for j in range(kenar)], "<>")
    print("<>" * (2 * kenar + 2))
