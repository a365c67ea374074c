"""The line of binary.py."""


def in_binary(n):
    return "".join([str(n >> place & 1) for place in range(63, -1, -1)]).lstrip("0") or "0"


def readings(line):
    """The words of a line, and its digits where they are spaced out or grouped."""
    words = find_all(r"(?-u)-?\b[0-9][0-9A-Za-z]*(\.[0-9]+)?", line)
    spaced = find_all(r"(?-u)\b[01]+([ _][01]+)+\b", line)
    return words + ["".join(find_all("[01]", digits)) for digits in spaced]


def digits(run):
    n = int(run.args[0])
    expected = in_binary(n)
    lines = [line.strip() for line in run.text.splitlines()]
    if n < 2:
        # 0 and 1 may be an echo or part of a banner, so drop what is printed with no answer.
        usual = play("n-37").text
        unanswered = usual.replace("100101", "").replace("37", str(n))
        lines = without(lines, [line.strip() for line in unanswered.splitlines()])
        examples = [usual, play("n-22").text]
        for example, value in zip(blanks(examples, usual), blanks(examples, run.text)):
            if example == "100101" and value not in [None, expected]:
                lines = []
    if not any([expected in readings(line) for line in lines]):
        wrong(run, "It does not show {} in binary.".format(n), expected, hint=hint_for(run, n))


def hint_for(run, n):
    if "0b" + in_binary(n) in run.text:
        return "Print only the digits, without 0b in front."
    return "0 needs a digit too." if n == 0 else None
