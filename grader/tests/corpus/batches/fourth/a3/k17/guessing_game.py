# AUTHOR: Rex Floppydisk
# DATE: 10/20/2024
# DESCRIPTION: 1982 STYLE GUESSING GAME
import sys, time, random
turns = int(sys.argv[1])
if sys.argv[2] == "PLAYER":
    x = "bellingham"[int(random.random() * 10)]
    y = "bellingham"[int(random.random() * 10)]
else:
    x = sys.argv[3]
    y = sys.argv[4]
print("**** NOSTALGIASOFT 64 ****")
print("LOADING...")
time.sleep(0.5)
print("CRACK THE TWO LETTER CODE. READY.")
todo = [("FIRST", x), ("SECOND", y)]
while turns > 0 and todo:
    key = input("ENTER LETTER? ").lower()
    turns -= 1
    for name, letter in todo:
        print(name, "LETTER...", "MATCH" if key == letter else "NO MATCH")
    todo = [item for item in todo if item[1] != key]
if todo:
    print("OUT OF GUESSES. THE CODE WAS", x.upper(), y.upper())
else:
    print("ACCESS GRANTED. YOU WIN.")
input("PRESS RETURN TO QUIT")
