def average(scores):
    return sum(scores) / len(scores)


def letter(score):
    if score > 90:
        return "A"
    if score > 80:
        return "B"
    if score > 70:
        return "C"
    if score > 60:
        return "D"
    return "F"


def drop_lowest(scores):
    return [score for score in scores if score != min(scores)]
