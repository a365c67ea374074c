# Author: Sahte Yildiz
# Date: 12 Ekim 2024
# Description: guess the two letters in the coffee cup
import sys, random
hak = int(sys.argv[1])
fal = sys.argv[3:5]
if sys.argv[2] == "PLAYER":
    fal = ["bellingham"[random.randint(1, 9)] for i in range(2)]
print("Hoş geldin! I see two letters in your coffee cup...")
kalan = {"1st": fal[0], "2nd": fal[1]}
while hak and kalan:
    harf = input("☕" * hak + " harf / letter: ")
    hak -= 1
    for yer in sorted(kalan):
        if kalan[yer] == harf:
            print(f"Evet! {yer} letter found.")
            del kalan[yer]
        else:
            print(f"Hayır, not the {yer} letter.")
print(f"Cup is empty, no more guesses. I saw {fal[0]} + {fal[1]}." if kalan else "Tebrikler, you win!")
