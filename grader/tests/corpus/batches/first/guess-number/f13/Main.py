# Number guessing program by Ignatius Vaporware.
import sys;
import random;

# Prints text and reads an integer.
def readInt(text):
    print(text, flush=True);
    return int(sys.stdin.readline());

# Prints the title.
def displayTitle():
    sys.stdout.write("NUMBER GUESS v1.0\n");

# Runs one game between lo and hi.
def playGame(lo, hi):
    target = random.randint(a=lo, b=hi);
    diff = 1;
    while (diff != 0):
        diff = readInt("ENTER GUESS (%d-%d):" % (lo, hi)) - target;
        if (diff < 0):
            print("RESULT: TOO LOW");
        elif (diff > 0):
            print("RESULT: TOO HIGH");
    print("RESULT: YOU GUESSED IT");
    return 0;

def main():
    displayTitle();
    flag = 1;
    while (flag == 1):
        playGame(1, 10);
        flag = readInt("PLAY AGAIN? (1 = YES, 0 = NO):");

if (__name__ == "__main__"):
    main();
