# 姓名：王虚构
# 日期：2024-10-12
# 功能：输出第n个斐波那契数和黄金比例
import sys
n = int(sys.argv[1])
terms = [0, 1]
while len(terms) < n + 1:
    terms += [terms[-1] + terms[-2]]
print("最近几项 last terms:", " → ".join(map(str, terms[-4:])))
print(f"答案 answer：F{n}＝{terms[-1]}")
print(f"黄金比例 φ≈{terms[-1] / terms[-2]:.9f}" if n > 1 else "黄金比例 φ＝∞ infinity")
