# 作者: 架空 花子 (Hanako Kakuu)
# 日付: 2024年10月13日
# 説明: 猫が隠した二つの文字を当てるゲーム
import random
import sys
tries = int(sys.argv[1])
secret = sys.argv[3:5] or [random.choice("bellingham") for _ in "12"]
print("(=^.^=) Neko hides two letters! ○ = correct, × = wrong")
found = set()
for turn in range(tries):
    guess = input(f"{turn + 1}回目 letter douzo: ")
    for place, mark in enumerate("①②"):
        if place in found:
            continue  # もう当たった文字
        if guess == secret[place]:
            found.add(place)
        print(f"letter {mark} :", "○" if place in found else "×")
    if len(found) == 2:
        print("やった！You win！")
        sys.exit(0)
print(f"残念、終わりです。答えは「{secret[0]}」と「{secret[1]}」でした。")
