# 🎲 don't-go-over dice game for two, by Pixie Notarealname
import random

FACES = "⚀⚁⚂⚃⚄⚅"


def get_yes_or_no(prompt):
    # prompt: the question. returns "y" or "n"
    while (reply := input(prompt)) not in {"y", "n"}:
        print("🙅 please enter only 'y' or 'n'")
    return reply


def get_value_between(msg, low, hi):
    # shows msg, returns an int in low..hi
    print("💬", msg)
    while not low <= (pick := int(input(f"({low}-{hi}) 👉 "))) <= hi:
        print("🙅")
    return pick


def roll(score, opp, target):
    # shows the scores + target, returns the die (0 if skipped)
    print(f"🙂 {score}   😈 {opp}   🎯 {target}")
    if get_yes_or_no("🎲? (y/n) ") != "y":
        return 0
    print(random.choice(["*shake shake*", "*rattle*", "*clatter*"]))
    pips = random.randint(1, 6)
    print(FACES[pips - 1], pips)
    return pips


def play_game(target):
    # one game up to target, returns nothing
    scores = {1: 0, 2: 0}
    while set(scores.values()) != {target}:
        for me, you in (1, 2), (2, 1):
            print(f"--- Player {me} ---")
            scores[me] += roll(scores[me], scores[you], target)
            print("📊", scores[me])
            if scores[me] > target:
                print(f"🏆 Player {you} 🏆")
                return
    print("🤝")


def main():
    while True:
        play_game(get_value_between("pick a target", 7, 21))
        if get_yes_or_no("🔁 again? (y/n) ") == "n":
            print(random.choice(["👋", "💤"]))
            return


main()
