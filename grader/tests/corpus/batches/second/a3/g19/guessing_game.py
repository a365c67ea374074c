## Moe Standin
## 9 Oct
## game homework, guess the letters
import sys, random
if sys.argv[2] == "DEBUG":
    first = sys.argv.pop()
    second = sys.argv.pop()
else:
    first = random.choice("bellingham")
    second = random.choice("bellingham")
print("guess two letters")
s1 = s2 = 0
for i in range(int(sys.argv[1])):
    x = input("enter letter ")
    if s1 == 0:
        s1 = int(x == first)
        print("the first letter is" + " not" * (1 - s1), x)
    if s2 == 0:
        s2 = int(x == second)
        print("the second letter is" + " not" * (1 - s2), x)
    if s1 and s2:
        print("You win")
        sys.exit(0)
print("out of tries, letters were", first, "and", second)
