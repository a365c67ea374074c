"""
PROGRAM-ID.  DICETRON. TWO PLAYERS ROLL TOWARD A LIMIT.
PROGRAMMER.  REX SAMPLESON.
"""
import random
tally = [0, 0, 0]
def get_yes_or_no(prompt):
    """SHOW PROMPT. RETURN y OR n."""
    while True:
        key = input(prompt).lower()
        if key in list("yn"):
            return key
        print("\a?PLEASE ENTER ONLY Y OR N")
def get_value_between(msg, low, hi):
    """SHOW MSG. RETURN INTEGER LOW THRU HI."""
    print(msg)
    while True:
        num = int(input("MIN %02d MAX %02d>" % (low, hi)))
        if max(low, min(hi, num)) == num:
            return num
        print("?REDO FROM START")
def roll(score, opp, target):
    """SHOW STATUS. RETURN DIE OR ZERO."""
    print("YOU   FOE   LIMIT\n%03d   %03d   %03d" % (score, opp, target))
    if get_yes_or_no("ROLL Y/N>") == "n":
        return 0
    die = random.randrange(600) % 6 + 1
    print("[ %d ]" % die)
    return die
def play_game(target):
    """RUN ONE GAME TO TARGET."""
    print("\033[2J\033[H", end="")
    reg = {1: 0, 2: 0}
    up = 1
    while True:
        reg[up] += roll(reg[up], reg[3 - up], target)
        print("PLAYER %d SCORE %03d" % (up, reg[up]))
        if reg[up] > target:
            print("OVERFLOW. PLAYER %d IS VICTORIOUS" % (3 - up))
            tally[3 - up] += 1
            break
        if up == 2 and reg[1] == reg[2] == target:
            print("GAME DRAWN")
            tally[0] += 1
            break
        up = 3 - up
    print("DRAWS: %d  P1 WINS: %d  P2 WINS: %d" % tuple(tally))
def main():
    print("**** DICETRON 3000 ****")
    coin = "y"
    while coin == "y":
        play_game(get_value_between("SET LIMIT", 7, 21))
        coin = get_yes_or_no("INSERT COIN Y/N>")
main()
