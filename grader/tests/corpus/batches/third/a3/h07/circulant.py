# 作者: 架空 花子 (Hanako Kakuu)
# 日付: 2024年10月12日
# 説明: 回転寿司のように巡回行列を表示する
import sys
size, first = int(sys.argv[1]), int(sys.argv[2])
if first in range(size):
    plates = list(range(first, size)) + list(range(first))
    for _ in range(size):
        print("🍣【" + "、".join(map(str, plates)) + "】")
        plates = plates[-1:] + plates[:-1]  # 右へ回す
else:
    print("ごめんなさい、左上の数が範囲外です m(_ _)m")
