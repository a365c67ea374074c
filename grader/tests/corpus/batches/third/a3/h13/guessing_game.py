# ***** HACK.BAS *****
# CODED BY ZERO NOTCOOL, 10/12/24
# CRACK THE TWO LETTER PASSWORD
import os, random, sys, time


def teletype(text):
    # ONE CHARACTER AT A TIME
    for char in text + "\n":
        sys.stdout.write(char)
        sys.stdout.flush()
        time.sleep(0.002)


LIVES = int(sys.argv[1])
WORD = sys.argv[3:5] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
os.system("cls" if os.name == "nt" else "clear")
teletype("NOSTALGIASOFT 1983. GUESS BOTH PASSWORD LETTERS AND YOU WIN.")
while input("1) START  2) HELP\nSELECT: ") == "2":
    teletype("TYPE ONE LETTER OF BELLINGHAM PER TURN.")
CRACKED = [False, False]
for TRY in range(LIVES):
    KEY = input(f"0x{TRY:02X} C:\\LETTER> ").lower()
    for SLOT in (0, 1):
        if not CRACKED[SLOT]:
            CRACKED[SLOT] = KEY == WORD[SLOT]
            teletype(f"PASSWORD[{SLOT}] ACCESS " + ("GRANTED" if CRACKED[SLOT] else "DENIED"))
    if all(CRACKED):
        teletype("*** YOU WIN ***")
        break
else:
    teletype("OUT OF TRIES. PASSWORD: " + "".join(WORD).upper())
