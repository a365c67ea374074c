# Secret letter game, written by Ignatius Vaporware on 21 October 2024.
import sys;
import random;

WORD = "bellingham";
print("Identify the two secret letters.");
if (sys.argv[2] == "PLAYER"):
    code = random.randint(0, 99);  # tens digit and ones digit pick the letters
    c1 = WORD[code // 10];
    c2 = WORD[code % 10];
else:
    c1 = sys.argv[3];
    c2 = sys.argv[4];
ok1 = False;
ok2 = False;
for i in range(int(sys.argv[1])):
    print("Input a letter:", flush=True);
    c = sys.stdin.readline().strip();
    parts = [];
    if (not ok1):
        ok1 = (c == c1);
        parts.append(("is" if ok1 else "is not") + " the first letter");
    if (not ok2):
        ok2 = (c == c2);
        parts.append(("is" if ok2 else "is not") + " the second letter");
    print("Your guess " + " and ".join(parts) + ".");
    if (ok1 and ok2):
        print("You win.");
        sys.exit(0);
print("Out of guesses. first=" + c1 + " second=" + c2);
