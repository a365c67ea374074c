"""The lines of circulant.py."""


def is_square(rows, side):
    return len(rows) == side and all([len(row) == side for row in rows])


def is_swapped():
    """Whether it takes the top-left number first, which costs circulant.args alone."""
    usual = grid(play(args=[5, 2]).text, 5)
    return not is_square(usual, 5) and is_square(grid(play(args=[2, 5]).text, 5), 5)


def printed(run):
    """What the program prints for a fixture's side and top-left number."""
    side, top_left = [int(arg) for arg in run.args]
    if is_swapped():
        run = play(run, args=[top_left, side])
    return struct(run=run, side=side, top_left=top_left, rows=grid(run.text, side))


def has_table(square):
    return len([row for row in square.rows if len(row) > 1]) > 1 or is_square(
        square.rows, square.side
    )


def is_refusal(square):
    """Whether a fit top-left number gets the message for an unfit one, while others get a square."""
    if has_table(square) or square.run.broke or not has_table(printed(play("square-5-2"))):
        return False
    messages = [printed(play(name)).run.text for name in ["outside-below", "outside-above"]]
    return mask(square.run.text) in [mask(message) for message in messages]


def argument_order():
    if is_swapped():
        wrong(
            play(args=[5, 2]),
            "It takes its two arguments in the wrong order.",
            "a square of side 5",
        )


def size(run):
    square = printed(run)
    if square.side == 1 and len(square.rows) < 2 and shows(square.run.text, 0) and not run.broke:
        return  # A lone number cannot be told from the labels around it.
    if not is_square(square.rows, square.side) and not is_refusal(square):
        lengths = ", ".join([str(len(row)) for row in square.rows[:20]])
        seen = (
            "It shows {} rows, of these lengths: {}.".format(len(square.rows), lengths)
            if square.rows
            else "It shows no square."
        )
        wrong(square.run, seen, "{0} rows of {0} numbers".format(square.side))


def to_judge():
    """The squares of the right size or, if there are none, all that were printed."""
    squares = [printed(play(fixture.name)) for fixture in fixtures("square-*")]
    sized = [each for each in squares if each.side > 1 and is_square(each.rows, each.side)]
    if sized:
        return sized
    shown = [square for square in squares if square.rows and square.side > 2]
    if not shown:
        wrong(squares[0].run, "It shows no square.", after="circulant.size")
    return shown


def structure():
    for square in to_judge():
        rows, side = square.rows, square.side
        cells = [cell for row in rows for cell in row]
        if len(cells) == side * side:
            rows = [cells[start : start + side] for start in range(0, len(cells), side)]
        for above, row in zip([None] + rows, rows):
            if len(row) == side and sorted(row) != list(range(side)):
                wrong(
                    square.run,
                    "The row {} does not hold each number once.".format(row),
                    "0 to {} in each row".format(side - 1),
                )

            # A row of the wrong length has no right first number, so only the rest is compared.
            shifted = above and above[-1:] + above[:-1]
            if above and len(row) == len(above) and (row[1:] != shifted[1:]):
                wrong(
                    square.run,
                    "The row {} does not follow from {}.".format(row, above),
                    str(shifted),
                )


def top_left():
    for square in to_judge():
        first = square.rows[0][0]
        if first != square.top_left:
            wrong(square.run, "Its first number is {}.".format(first), str(square.top_left))


def refused(run):
    square = printed(run)
    if square.run.broke or not square.run.text.strip():
        wrong(square.run, "It gives no message.", "a message, and no square")

    # One row of numbers beside words of its own is a list of the values that would do.
    words = [find_all(r"\pL+", each.run.text) for each in [square, printed(play("square-4-2"))]]
    most = square.side * square.side if without(*words) else square.side
    if has_table(square) or [row for row in square.rows if len(row) >= most]:
        wrong(square.run, "It prints a square all the same.", "a message, and no square")


def accepted(run):
    square = printed(run)
    if is_refusal(square):
        wrong(square.run, "It refuses a top-left number that is in range.", "a square")
