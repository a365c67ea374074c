"""NUMTRON 3000 BY REX SAMPLESON"""
import random, time
best = 99
def display_title():
    print("\033[2J\033[H**** NUMTRON 3000 ****\nGUESS MY NUMBER, 1 TO 10")
def play_game():
    global best
    print("THINKING", end="")
    for _ in range(3):
        time.sleep(0.1)
        print(".", end="", flush=True)
    n, tries, g = random.randint(1, 10), 0, None
    while g != n:
        tries += 1
        g = int(input("\nTRY %02d> " % tries))
        if g != n:
            print("?TOO %s ERROR" % ("LOW" if g < n else "HIGH"))
    best = min(best, tries)
    print("YOU GUESSED IT. HIGH SCORE:", best)
def main():
    display_title()
    go = "yes"
    while go == "yes":
        play_game()
        go = "yes" if input("PLAY AGAIN? 1=YES 2=NO > ").upper() in ("1", "YES", "Y") else "no"
    input("HIT RETURN TO POWER OFF")
main()
