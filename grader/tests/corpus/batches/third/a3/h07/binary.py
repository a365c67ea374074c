# 作者: 架空 花子 / 2024年10月13日 / 二進数に変換する
import sys
print(f"二進数で{int(sys.argv[1]):b}です")
