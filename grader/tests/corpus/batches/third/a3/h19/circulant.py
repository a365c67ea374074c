# 姓名：王虚构
# 日期：2024-10-12
# 功能：输出循环矩阵
import sys
n, start = int(sys.argv[1]), int(sys.argv[2])
if start >= n or start < 0:
    print(f"错误：左上角必须在0到{n - 1}之间")
else:
    print("🏮" * n)
    for i in range(n):
        print(f"第{i + 1}行：" + "，".join(str((start + j - i) % n) for j in range(n)))
