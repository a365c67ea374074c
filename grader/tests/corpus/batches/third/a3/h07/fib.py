# 作者: 架空 花子 (Hanako Kakuu)
# 日付: 2024年10月12日
# 説明: フィボナッチ数と黄金比を表示するプログラム
import sys
n = int(sys.argv[1])
mae, ima = 0, 1
for _ in range(n - 1):
    mae, ima = ima, mae + ima
print(f"第{n}項は{ima}です (^_^)")
print(f"黄金比は{ima / mae if mae else 'infinity'}です")
