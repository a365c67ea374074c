# NOSTALGIASOFT CODEBREAKER: guess the two letter password
# (c) Rex Retrofake, 10/09/2024
import random
import sys
import time


class Position:
    """One character of the password."""

    def __init__(self, label, char):
        self.label, self.char, self.cracked = label, char, False


credits = int(sys.argv[1])
chars = sys.argv[3:5] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
password = [Position("POSITION 1", chars[0]), Position("POSITION 2", chars[1])]
print("**** CODEBREAKER ****\nCRACK THE 2-CHARACTER PASSWORD. CHARSET: BELLINGHAM")
input("READY PLAYER ONE? (Y/N) ")
print("LOADING ANYWAY...")
time.sleep(0.2)
for attempt in range(1, credits + 1):
    key = input(f"ATTEMPT {attempt:02}/{credits:02} ENTER LETTER] ").lower()
    print("+------------+----------+")
    for spot in password:
        if not spot.cracked:
            spot.cracked = key == spot.char
            print(f"| {spot.label} | {'MATCH' if spot.cracked else 'NO MATCH':8} |")
    print("+------------+----------+")
    if all(spot.cracked for spot in password):
        print("ACCESS GRANTED. YOU WIN.")
        sys.exit(0)
print("OUT OF CREDITS. PASSWORD WAS:", "".join(chars).upper())
