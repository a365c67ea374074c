# 姓名：王虚构
# 日期：2024-10-13
# 功能：猜灯谜，猜两个字母
import random
import sys
chances = int(sys.argv[1])
answer = random.choices("bellingham", k=2) if sys.argv[2] == "PLAYER" else sys.argv[3:]
print("元宵节猜灯谜！请猜出bellingham中的两个字母。")
dark = ["第一", "第二"]
riddle = dict(zip(dark, answer))
used = 0
while dark and used != chances:
    used += 1
    guess = input(f"第{used}次，请输入字母：")
    for lantern in dark.copy():
        if riddle[lantern] == guess:
            print(lantern + "个字母猜对了！")
            dark.remove(lantern)  # 猜对后不再提示
        else:
            print(lantern + "个字母不对。")
if dark:
    print(f"机会用完了，谜底是{answer[0]}和{answer[1]}。")
else:
    print("恭喜You win！")
