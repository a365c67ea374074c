# Auteur : Amélie Fictive
# Date : 12/10/2024
# Deviner les deux lettres de la recette secrète.
import sys, random
essais = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    recette = random.sample("bellingham", 2)
else:
    recette = [sys.argv[3], sys.argv[4]]
print("Bienvenue au bistrot ! Devinez les deux lettres du chef.")
noms = ["1re", "2e"]
reste = [0, 1]
for service in range(essais):
    lettre = input(f"Service n°{service + 1} - votre lettre : ")
    for place in reste[:]:
        if lettre == recette[place]:
            print(f"Oui ! La {noms[place]} lettre est trouvée.")
            reste.remove(place)
        else:
            print(f"Non, la {noms[place]} lettre n'est pas {lettre}.")
    if reste == []:
        print("Magnifique, you win !")
        sys.exit()
print("Plus d'essais. C'était « %s » et « %s »." % tuple(recette))
