########################################
## NAME ...... Zinnia Korhonen-Abara
## DATE ...... Thursday, October 24
## ABOUT ..... Fibonacci quiz show answer and golden ratio
########################################
import argparse

parser = argparse.ArgumentParser(description="Fibonacci and the golden ratio")
parser.add_argument("n", type=int, help="which term to show")
n = parser.parse_args().n

board = [0, 1]
while len(board) < n + 1:
    board.append(sum(board[-2:]))

print("*** Survey says... ***")
print(f"1) Fibonacci number {n}: {board[-1]}")
if n == 1:
    print('2) Golden ratio estimate: "infinity"')
else:
    print(f"2) Golden ratio estimate: {board[-1] / board[-2]:.3f}")
print("*** Thanks for watching! ***")
