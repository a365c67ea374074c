# Chef Nessuno Finto - 12 ottobre 2024
# Fibonacci (he was Italian!) and the golden ratio
import sys
n = int(sys.argv[1])
ieri, oggi = 0, 1
for giorno in range(n - 1):
    ieri, oggi = oggi, ieri + oggi
print("===== IL CONTO =====")
print("Pizze (Fibonacci) :", oggi)
print("Sezione aurea     :", oggi / ieri if ieri else float("inf"))
print("Grazie, tavolo 12!")
