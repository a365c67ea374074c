# Author: Gus Hypothetical
# Plays a dice game against a friend
import random;
def get_yes_or_no(prompt):
    # returns y or n
    s = input(prompt);
    while (not (s == "y" or s == "n")):
        print ("Please enter only y or n");
        s = input(prompt);
    return (s);
def get_value_between(msg, low, hi):
    # returns number in range
    print (msg);
    q = "From %d to %d: " % (low, hi);
    v = eval(input(q));
    while (v < low or v > hi):
        v = eval(input(q));
    return (v);
def roll(score, opp, target):
    # returns the roll
    print ("You %d, opponent %d, target %d" % (score, opp, target));
    v = 0;
    if (get_yes_or_no("Roll? ") == "y"):
        v = random.randint(1, 6);
        print ("Rolled %d" % v);
    return (v);
def play_game(target):
    # runs the game
    a = 0; b = 0;
    while (1):
        a += roll(a, b, target);
        print ("Player 1: %d" % a);
        if (a > target):
            print ("Player 2 wins"); return;
        b += roll(b, a, target);
        print ("Player 2: %d" % b);
        if (b > target):
            print ("Player 1 wins"); return;
        if (a == b):
            print ("Draw"); return;
def main():
    go = "y";
    while (go == "y"):
        play_game(get_value_between("Target?", 7, 21));
        go = get_yes_or_no("Again? ");
main();
