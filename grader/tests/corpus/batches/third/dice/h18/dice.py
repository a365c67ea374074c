# 주사위 게임: 목표를 넘지 않고 가까이 가는 2인용 게임 (홍길동)
import random


def get_yes_or_no(prompt):
    """prompt를 묻고 y 또는 n을 돌려준다."""
    while (daedap := input(prompt).lower()) not in ("y", "n"):
        print("ㅠㅠ Please enter only y or n")
    return daedap


def get_value_between(msg, low, hi):
    """msg를 보여 주고 low~hi 정수를 돌려준다."""
    print(msg)
    while not low <= (sutja := int(input(f"{low}~{hi}: "))) <= hi:
        print("다시!")
    return sutja


def roll(score, opp, target):
    """점수를 보여 주고 주사위 값 또는 0을 돌려준다."""
    print(f"나 {score}점 / 상대 {opp}점 / 목표 {target}점")
    if get_yes_or_no("굴릴까요? (y/n) ") == "n":
        return 0
    nun = random.randint(1, 6)
    print(f"{nun}이(가) 나왔어요!")
    return nun


def play_game(target):
    """target까지 한 판을 한다."""
    tiger = bear = 0
    while True:
        print("🐯 1P 차례")
        tiger += roll(tiger, bear, target)
        print("🐯", tiger)
        if tiger > target:
            print("🏆 🐻 2P 승리! GG")
            break
        print("🐻 2P 차례")
        bear += roll(bear, tiger, target)
        print("🐻", bear)
        if bear > target:
            print("🏆 🐯 1P 승리! GG")
            break
        if tiger == bear == target:
            print("🐯🤝🐻 무승부! GG")
            break


def main():
    hanpan = "y"
    while hanpan == "y":
        play_game(get_value_between("목표 점수는?", 7, 21))
        hanpan = get_yes_or_no("한 판 더? (y/n) ")
    input("Enter를 누르면 끝나요")


main()
