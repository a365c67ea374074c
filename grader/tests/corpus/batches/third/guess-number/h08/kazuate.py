# 数当てゲーム  作: 名無し太郎
import random


def displayTitle():
    # タイトル
    print("★☆ 数当て道場 ☆★\n1から10の数を当てよ")


def playGame():
    # 一回の勝負
    kotae = random.randint(1, 10)
    kai = 0
    while True:
        kai += 1
        yosou = int(input(f"第{kai}手："))
        if yosou == kotae:
            print("一本！You guessed it！＼(^o^)／")
            return
        print("小さいToo lowです" if yosou < kotae else "大きいToo highです")


def main():
    displayTitle()
    tsuzuku = "y"
    while tsuzuku == "y":
        playGame()
        tsuzuku = input("もう一回？（y/n）")
    print("礼！")


main()
