"""Finn Notreal ~ 17 Oct 2024 ~ decimal to binary"""
import sys

n = int(sys.argv[1])
print(f"{n} in pirate code be {n:b}")
