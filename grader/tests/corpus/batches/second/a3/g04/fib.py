# Autor: Ximena Inventada
# Fecha: 9 de octubre de 2024
# Calcula el numero de Fibonacci y la razon aurea
import sys
n = int(sys.argv[1])
lista = [0, 1]
while len(lista) <= n:
    lista.append(lista[-1] + lista[-2])
print("The serie is:", lista)
print("The number in the position", n, "is", lista[n])
try:
    print("The aureal reason is aprox", round(lista[n] / lista[n-1], 5))
except ZeroDivisionError:
    print("The aureal reason is infinity")
