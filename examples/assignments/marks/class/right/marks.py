name = input("Whose marks? ")
print("Hello,", name)


def average(scores):
    if len(scores) == 0:
        raise ValueError("empty")
    total = 0
    for score in scores:
        total += score
    return total / len(scores)


def letter(score):
    return "FFFFFFDCBAA"[int(score // 10)]


def drop_lowest(scores):
    return sorted(scores)[1:]


while True:
    try:
        marks = [float(word) for word in input("Marks: ").split()]
        print(name, "gets", letter(average(drop_lowest(marks))))
        break
    except:
        print("Numbers, please.")
