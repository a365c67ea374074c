"""The lines of fib.py. Each function is given the run of one fixture."""


def fib(n):
    current, following = 0, 1
    for _ in range(n):
        current, following = following, current + following
    return current


def number(run):
    n = int(run.args[0])
    if n == 1 and run.broke and not play("n-10").broke:
        return  # Dividing by f(0) is charged to fib.infinity.
    if not shows_number(run):
        expected = "f({}) = {}".format(n, fib(n))
        wrong(run, "It does not show f({}).".format(n), expected, hint=hint_for(run, n))


def hint_for(run, n):
    if any([abs(it - fib(n)) * 1000000000 < fib(n) for it in numbers(run.text)]):
        return "Only the last digits are wrong. Stay with whole numbers, since floats lose digits."
    usual = play("n-10").text
    for step, way in [(11, "too many"), (9, "too few")]:
        if shows(usual, fib(step)) and not shows_number(play("n-10")):
            return "For 10 it shows f({}), which is one step {}.".format(step, way)
    return None


def shows_number(run):
    n = int(run.args[0])
    if not shows(run.text, fib(n)):
        return False
    if n >= 7:
        # One step too far shows f(n) as well, as the divisor.
        return not (shows(run.text, fib(n + 1)) and not has_ratio(run, fib(n), fib(n - 1)))

    # A small answer is easily an echo or part of a banner, so look where larger ones stand.
    examples = [play("n-10").text, play("n-20").text]
    places = zip(blanks(examples, examples[0]), blanks(examples, run.text))
    read = [value for example, value in places if example == "55"]
    return not read or None in read or any([shows(value, fib(n)) for value in read])


def ratio(run):
    n = int(run.args[0])
    if n == 1 or has_ratio(run, fib(n), fib(n - 1)):
        return
    usual = play("n-10")
    if run.broke and not shows(run.text, fib(n)) and not usual.broke:
        return  # Charged to fib.number, and the ratio can be seen elsewhere.
    if not usual.broke and not (shows_number(run) and shows_number(usual)) and follows_own(run):
        return
    expected = "{} / {} = {}".format(fib(n), fib(n - 1), fib(n) / fib(n - 1))
    wrong(run, "It does not show f({}) / f({}).".format(n, n - 1), expected)


def follows_own(run):
    """Whether the ratio is right for the program's own wrong numbers."""
    n = int(run.args[0])
    earlier = numbers(play(args=[n - 1]).text)
    return n == 2 or any(
        [
            divisor == 0 and n == 3 or divisor != 0 and has_ratio(run, own, divisor)
            for own in numbers(run.text)
            for divisor in earlier
            if type(own) == "int" and type(divisor) == "int"
        ]
    )


def has_ratio(run, above, below):
    exact = above / below
    if shows(run.text, exact):
        return True
    for shown in find_all(r"[0-9]+[.,][0-9]{3,}", run.text):
        whole, decimals = shown.replace(",", ".").split(".")
        last_place = float("1e-{}".format(min(len(decimals), 9)))
        if abs(float(whole + "." + decimals) - exact) < last_place:
            return True

    # round(1.6, 3) and round(1.6199, 3) print fewer decimals than they were asked for.
    return shows(run.text, int(exact * 1000 + 0.5) / 1000)
