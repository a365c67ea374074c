# Dice target game with a session tally, by Ignatius Vaporware.
import sys;
import random;

tally = [0, 0, 0];

# Writes text and returns the next input line.
def ask(text):
    sys.stdout.write(text);
    sys.stdout.flush();
    return sys.stdin.readline().rstrip("\n");

# Asks prompt; returns "y" or "n".
def get_yes_or_no(prompt):
    line = ask(prompt);
    while (line != "y" and line != "n"):
        print("ERROR: PLEASE ENTER ONLY Y OR N");
        line = ask(prompt);
    return line;

# Shows msg; returns an int with low <= value <= hi.
def get_value_between(msg, low, hi):
    print(msg);
    while (True):
        value = int(ask("min=%d max=%d: " % (low, hi)));
        if (value >= low and value <= hi):
            return value;

# Shows score, opp, target; returns the roll or 0.
def roll(score, opp, target):
    print("score=%d opponent=%d target=%d" % (score, opp, target));
    result = 0;
    if (get_yes_or_no("roll (y/n): ") == "y"):
        result = random.randint(0, 5) + 1;
        print("roll=%d" % result);
    return result;

# Plays one game to target and updates the tally; returns nothing.
def play_game(target):
    score = [0, 0, 0];
    winner = -1;
    while (winner < 0):
        for p in (1, 2):
            print("[Player %d]" % p);
            score[p] += roll(score[p], score[3 - p], target);
            print("new score=%d" % score[p]);
            if (score[p] > target):
                winner = 3 - p;
                break;
        if (score[1] == target and score[2] == target):
            winner = 0;
    tally[winner] += 1;
    print("Winner: Player %d" % winner if winner else "Draw");

def main():
    while (True):
        play_game(get_value_between("Target value", 7, 21));
        print("P1 wins: %d, P2 wins: %d, draws: %d"
              % (tally[1], tally[2], tally[0]));
        if (get_yes_or_no("restart (y/n): ") != "y"):
            break;

if (__name__ == "__main__"):
    main();
