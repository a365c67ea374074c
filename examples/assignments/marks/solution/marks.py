def average(scores: list) -> float:
    """The mean of some scores.

    >>> average([80, 90])
    85.0
    """
    if not scores:
        raise ValueError("there are no scores")
    return sum(scores) / len(scores)


def letter(score: float) -> str:
    """The letter that a score earns.

    >>> letter(90)
    'A'
    """
    for least, grade in [(90, "A"), (80, "B"), (70, "C"), (60, "D")]:
        if score >= least:
            return grade
    return "F"


def drop_lowest(scores: list) -> list:
    kept = list(scores)
    kept.remove(min(kept))
    return kept
