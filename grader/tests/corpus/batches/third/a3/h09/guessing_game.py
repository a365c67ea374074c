# Aluno: Zé Imaginário   Data: 13/10/2024
# Disputa de pênaltis: acerte as duas letras
import sys, random
chutes = int(sys.argv[1])
alvos = sys.argv[3:] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
print("Penalty shoot-out! Score on both secret letters, amigo!")
gol1 = gol2 = False
while chutes > 0:
    chute = input("Kick a letter: ")
    acertou = False
    if not gol1:
        if chute == alvos[0]:
            gol1 = acertou = True
            print("GOOOOL! You got letter #1!")
        else:
            print("Saved! Letter #1 is not", chute)
    if not gol2:
        if chute == alvos[1]:
            gol2 = acertou = True
            print("GOOOOL! You got letter #2!")
        else:
            print("Saved! Letter #2 is not", chute)
    if gol1 and gol2:
        print("É CAMPEÃO! You win!")
        sys.exit()
    if not acertou:
        chutes -= 1
print("Final whistle, no kicks left. The letters:", alvos[0], "&", alvos[1])
