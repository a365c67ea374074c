# Aluno: Zé Imaginário   Data: 12/10/2024
# Mostra o número de Fibonacci e a razão áurea
import sys
n = int(sys.argv[1])
antes, gols = 0, 1
for jogo in range(n - 1):
    antes, gols = gols, gols + antes
print("⚽ Rodada", n, "| gols:", gols)
print("⚽ Razão áurea:", "infinity" if n == 1 else gols / antes)
