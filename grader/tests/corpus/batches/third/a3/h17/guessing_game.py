# DJ Gajja Kim / Oct 13 2024 / guess the two letters of my next single
import sys, random
takes = int(sys.argv[1])
side_a, side_b = sys.argv[3:5] if sys.argv[2] == "DEBUG" else random.choices("bellingham", k=2)
print("안녕! My single has two secret letters. Guess them, fighting!")
got_a = got_b = False
for take in range(takes):
    note = input(f"Take {take + 1}, sing a letter: ")
    if note == side_a and not got_a:
        got_a = True
        print("Track one: that's a hit!")
    elif note == side_b and not got_b:
        got_b = True
        if not got_a:
            print("Track one: miss.")
        print("Track two: that's a hit!")
    elif not got_a:
        print("Track one: miss.")
    if not got_b:
        print("Track two: miss.")
    if got_a and got_b:
        print("ALL-KILL! You win!")
        break
else:
    print("Studio time is over. The letters were", side_a, "feat.", side_b)
