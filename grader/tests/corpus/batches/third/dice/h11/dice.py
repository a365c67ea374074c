# 龙虎骰子：两人掷骰子，接近目标但不能超过。 作者：李无名
import random


def get_yes_or_no(prompt):
    """询问prompt，返回y或n。"""
    answer = input(prompt)
    while answer not in ("y", "n"):
        print("请注意：Please enter only y or n")
        answer = input(prompt)
    return answer


def get_value_between(msg, low, hi):
    """显示msg，返回low到hi之间的整数。"""
    print(msg)
    while True:
        value = int(input(f"请输入{low}到{hi}："))
        if value in range(low, hi):
            return value


def roll(score, opp, target):
    """显示分数，返回点数，不掷返回0。"""
    print(f"你{score}分，对手{opp}分，目标{target}分")
    if get_yes_or_no("掷吗？(y/n) ") == "n":
        return 0
    points = random.randint(1, 6)
    print(f"🎲掷出{points}点")
    return points


def play_game(target):
    """玩一局，目标是target。"""
    scores = [0, 0]
    while True:
        for me in range(2):
            print(f"轮到玩家{me + 1}")
            scores[me] += roll(scores[me], scores[1 - me], target)
            print(f"玩家{me + 1}现在{scores[me]}分")
            if scores[me] > target:
                print(f"玩家{2 - me}获胜！")
                return
        if scores[0] == scores[1] == target:
            print("平局！")
            return


def main():
    while True:
        play_game(get_value_between("目标是多少？", 7, 21))
        if get_yes_or_no("再来一局？(y/n) ") == "n":
            break


main()
