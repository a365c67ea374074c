"""The lines of guessing_game.py that data cannot say: what is told of each of two letters.

Wording is learnt by contrast: the same guess is typed against different secrets, and whatever
differs in the replies is the verdict.
"""

WORD = list("belingham".elems())

# Letters of the word come first, since a program may refuse others without counting them.
MISSES = list("enliazxqwv".elems())

NOUN = r"(letter|lettre|letra|char|character|slot|position|place|secret|spot|symbol|lock)( number| no\.?)?[ _]?#?"
FIRST = r"f[ir]{1,2}(st|ts)|1st|primer[ao]?|premiere?|primeir[ao]|erste[nrs]?"
PLACES = {
    "TURN": r"\b(first|second|third|last|final|next|[0-9]+(st|nd|rd|th)) (guess|try|attempt|turn|chance|round|time|shot)\b|\b(a|one|[0-9]+) seconds?\b",
    "FIRST": r"\b(" + FIRST + "|" + NOUN + r"(1|one))\b",
    "SECOND": r"\b(sec[a-z]{1,3}de?|2nd|segund[ao]|deuxieme|zweite[nrs]?|" + NOUN + r"(2|two))\b",
}
MARKS, NAMES = ["FIRST", "SECOND"], ["first", "second"]
EACH = "that it says of each letter whether it was found"
WIN_FIRST = "After a guess, look for a win before you look whether the guesses have run out."

# Playing


def taken(counts):
    """The first of these numbers of guesses with which a game starts."""
    for count in counts:
        if play(args=[count, "DEBUG", "g", "h"]).asking or play(args=[count, "PLAYER"]).asking:
            return count
    return counts[0]


def debug(secrets, guesses, allowed=None):
    allowed = taken([8, 5, 4]) if allowed == None else allowed
    return play(args=[allowed, "DEBUG", secrets[0], secrets[1]], input=guesses)


def lost(secrets, allowed=None, found=[], game=debug):
    return game(secrets, found + MISSES, taken([1, 2, 3]) if allowed == None else allowed)


def won(run):
    return says(run.closing, "You win")


def reply(run, turn):
    """The masked reply to a guess, less the next prompt, whose ordinal may only count turns."""
    lines = run.replies[turn].rstrip().split("\n") if turn <= run.typed else [""]
    ends = [mask(text.rstrip().split("\n")[-1], PLACES) for text in [lines[-1], run.opening]]
    ends = set([end.replace("FIRST", "").replace("SECOND", "").strip() for end in ends])
    return mask("\n".join(lines[:-1] if len(ends) == 1 else lines), PLACES)


def uses_arguments():
    """Whether each of DEBUG's letters changes the game."""
    views = lambda secrets, letter: (reply(debug(secrets, [letter]), 1), lost(secrets).closing)
    return views("gh", "g") != views("mh", "g") and views("gh", "h") != views("gm", "h")


def setter():
    """How to start a game with chosen secrets: by DEBUG or, if that ignores them, by the draws."""
    if uses_arguments() or not takes("watch"):
        return debug
    drawn = outcomes(play(args=[taken([1, 2, 3]), "PLAYER"], input=MISSES), revealer()).found
    if without(["gh", "hg", "bm", "gg"], list(drawn)):
        return debug
    return lambda secrets, guesses, allowed=taken([8, 5, 4]): play(
        drawn[secrets], args=[allowed, "PLAYER"], input=guesses
    )


def wording(game):
    """The replies to one guess that misses, hits the first letter, and hits the second."""
    runs = [game(secrets, ["g"]) for secrets in ["bm", "gh", "hg"]]
    miss, first, second = [reply(run, 1) for run in runs]
    return struct(
        runs=runs,
        miss=miss,
        hits=[first, second],
        constant=constant([clauses(text) for text in [miss, first, second]]),
        labelled=all([mark in miss + first + second for mark in MARKS]),
        named=[named_by(first, miss), named_by(second, miss)],
    )


def named_by(hit, miss):
    """The place of which a reply plainly says that it was hit, if there is just one."""
    usual, named = parts(miss, MARKS), []
    for place, said in enumerate(parts(hit, MARKS)):
        is_hit = all(usual) or mentions(said, "hit") and not mentions(said, "ahead")
        if said and said != usual[place] and not mentions(said, "miss") and is_hit:
            named.append(place)
    return named[0] if len(named) == 1 else None


def news(text, words):
    return only_in(clauses(text), words.constant)


def is_reversed():
    examples = [lost("gh").closing, lost("bm").closing]
    shown = "".join([letter.lower() for letter in blanks(examples, examples[0]) if letter])
    return uses_arguments() and wording(debug).named == [1, 0] and shown[-2:] != "gh"


# The lines


def guess_argument():
    mode = ["DEBUG", "g", "h"] if debug("gh", []).asking else ["PLAYER"]
    runs = [play(args=[n] + mode, prompted=[3] + mode, input=MISSES) for n in [3, 1, 0]]
    if len(set([run.asks for run in runs])) == 1:
        wrong(runs[0], "The first argument does not change how many guesses there are.")


def debug_letters():
    run, expected = debug("gh", ["g", "h"]), "g as the first letter and h as the second"

    # A program that asks for its letters is given the same ones whatever its arguments are.
    views = [(run, ["g", "h"]), (lost("gh"), MISSES)]
    is_held = lambda run: play(run, args=run.args[:2] + ["b", "m"], prompted=run.args).replies
    if not uses_arguments() or all([is_held(run) == run.replies for run, _ in views]):
        wrong(run, "The secrets are not the letters that were given.", expected)
    if is_reversed():
        wrong(run, "It takes the two letters in the wrong order.", expected)


def guess_count():
    game = setter()
    for allowed, found in [(3, []), (1, []), (0, []), (6, []), (3, ["g"]), (3, ["h"])]:
        run = lost("gh", allowed, found, game)

        # Winning too soon is charged to game.win.
        if run.asks != allowed and not (found and won(run) and run.asks < allowed):
            asks = "more than {}".format(run.typed) if run.waiting else run.asks
            reason = "The number of guesses that it takes is {}, not {}.".format(asks, allowed)
            hint = "That is off by one. Check where your count starts, and when the loop stops."
            is_near = run.ended and run.asks and abs(run.asks - allowed) == 1 and not found
            hint = hint if is_near else "A guess that finds a letter counts too." if found else None
            wrong(run, reason, "{} in all".format(allowed), after="game.guess-arg", hint=hint)


def feedback():
    game = setter()
    words = wording(game)
    runs, texts = words.runs, [words.miss] + words.hits
    for run in runs:
        if run.broke or not run.typed:
            wrong(run, "It takes no guess.", EACH)
    for one, other in [(1, 0), (2, 0), (2, 1)]:
        if texts[one] == texts[other] and runs[one].replies[1] == runs[other].replies[1]:
            what = [NAMES[one - 1], ["misses", "finds the first"][other]]
            wrong(
                runs[one], "It says the same when a guess finds the {} as when it {}.".format(*what)
            )
        if texts[one] == texts[other] and other == 0:
            unsure(runs[one], "A hit and a miss differ only in numbers or single letters.")
    if not news(words.miss, words):
        wrong(runs[0], "It says nothing when a guess misses.", EACH)
    for run, letter in zip(runs[1:], ["g", "h"]):
        if not without(run.closing.splitlines(), runs[0].closing.splitlines()):
            wrong(run, "It does not say that a letter was found.", EACH)
        later = game("gh", [letter, "e"])
        if later.typed == 2 and (later.broke or later.waiting and not news(reply(later, 2), words)):
            wrong(later, "Once a letter is found, it says nothing when a guess misses.", EACH)
    equal_letters(game, words)
    if words.labelled:
        places(words)


def places(words):
    """Where the replies name the two places, they must name the right ones."""
    for place, named in enumerate(words.named):
        if named == 1 - place and None not in words.named and not is_reversed():
            reason = "It names the {} letter when the {} was found.".format(
                NAMES[named], NAMES[place]
            )
            wrong(words.runs[place + 1], reason)
    told = parts(words.miss, MARKS)
    if (
        any(told)
        and not all(told)
        and not (mentions(words.miss, "both") or mentions(words.miss, "ahead"))
    ):
        wrong(words.runs[0], "A miss says nothing of the {} letter.".format(NAMES[told.index("")]))
    for place, hit in enumerate(words.hits):
        said, usual = statement(hit, place), statement(words.miss, place)
        if mentions(said, "miss") and mentions(usual, "hit") and not mentions(usual, "miss"):
            wrong(words.runs[place + 1], "It calls a hit a miss, and a miss a hit.")
    for run, hit in zip(words.runs[1:], words.hits):
        if not all(parts(hit, MARKS)) and not [
            1 for n in ["both", "ahead", "miss"] if mentions(hit, n)
        ]:
            unsure(run, "A hit says nothing of the other letter.")


def statement(text, place):
    """What a reply says of a place, less any "No way!" or "Good try" beside a whole clause."""
    part = parts(text, MARKS)[place]
    return ([it for it in clauses(part) if MARKS[place] in it and len(it.split()) > 3] + [part])[0]


def equal_letters(game, words):
    run, usual = game("gg", ["g"]), game("gh", ["g", "h"])
    if won(run) or run.ended:
        missed = only_in(news(words.miss, words), clauses(reply(usual, 2)))
        is_half = any([piece in missed for piece in clauses(reply(run, 1))])
    else:
        is_half = won(usual) or usual.ended or run.broke or reply(run, 1) in words.hits
    if is_half:
        wrong(
            run,
            "When both letters are the same, one guess does not find both.",
            hint="Check the two letters separately.",
        )


def no_repeat():
    game = setter()
    words, doubt = wording(game), None
    if words.runs[1].broke or not words.runs[1].typed:
        wrong(words.runs[1], "It takes no guess.", after="game.feedback")
    for place, letter in findable(words):
        missed = game("gh", [letter, "e"])
        for guesses in [[letter, "e", letter], [letter, letter, "e"]]:
            run = game("gh", guesses)
            for turn in range(2, run.typed + int(run.waiting)):
                if repeats(reply(run, turn), place, words, reply(missed, 2)):
                    reason = "It speaks of the {} letter after that was found.".format(NAMES[place])
                    wrong(
                        game("gh", guesses[:turn]),
                        reason,
                        "that it speaks of the other letter only",
                    )
        if missed.typed < 2 and not missed.broke:
            unsure(missed, "It takes no guess after the first.")
        if missed.waiting and keeps_showing(
            missed, letter, game("bm", [letter, "e"]), words, place
        ):
            doubt = missed
    if doubt:
        unsure(doubt, "It keeps a letter that was found on show.")


def findable(words):
    """The places that can be found first, with their letters; game.feedback charges any other."""
    return [(place, "gh"[place]) for place in [0, 1] if words.hits[place] != words.miss]


def repeats(said, place, words, after_miss):
    """Whether a later reply speaks of a place that was found."""
    if words.labelled:
        if None not in words.named and words.named[0] == words.named[1]:
            return False  # Both places have one name, which game.feedback charges.
        rules = constant([text.split("\n") for text in [words.miss] + words.hits])
        named = place if words.named[place] == None else words.named[place]
        return parts("\n".join(only_in(said.split("\n"), rules)), MARKS)[named]
    texts = [said, words.miss, words.hits[place], words.hits[1 - place]]
    said, miss, hit, other = [news(text, words) for text in texts]

    # What a miss says of this place: either in words of its own, or once for each place.
    is_own = without(miss, other) != without(miss, hit)
    own_miss = [it for it in without(miss, hit) if it in hit or it in other and is_own]
    own_hit = only_in(without(hit, miss), clauses(after_miss))
    return [it for it in without(said, hit) if it in own_miss] + [
        it for it in said if it in own_hit
    ]


def keeps_showing(run, letter, twin, words, place):
    """Whether a miss after a find still shows the find, as a progress board does."""
    pattern = r"(?i)\b{0}\b|\b{0}_|_{0}\b".format(letter)
    ticks = [
        it for it in without(clauses(words.hits[place]), clauses(words.miss)) if mentions(it, "hit")
    ]
    is_ticked = [it for it in ticks if it in clauses(reply(run, 2)) and not find_all(r"\w", it)]
    is_shown = len(find_all(pattern, run.closing)) > len(find_all(pattern, twin.closing))
    return is_shown or is_ticked and not words.labelled


def said_in(texts):
    return sentences(mask("\n".join(texts)))


def win():
    game, early = setter(), 'It says "You win" before both letters are found.'
    orders = [[letter, "hg"[place]] for place, letter in findable(wording(game))] or [["g", "h"]]
    for guesses in orders + [[order[0], "e", order[1]] for order in orders]:
        run = game("gh", guesses)
        if run.typed < len(guesses) or not won(run) or run.broke:
            reason = 'It does not say "You win" once both letters are found.'
            after = None if uses_arguments() else "game.debug-letters"
            wrong(run, early if won(run) and run.ended else reason, '"You win"', after=after)
        if run.asking:
            wrong(run, "It asks for another guess after the win.", "that the game ends")
    winning = [said for said in said_in([game("gh", orders[0]).closing]) if says(said, "You win")]
    runs = [game("gh", [letter, letter, "e"]) for letter in ["g", "h"]] + [lost("gh", 0, [], game)]
    for run in runs + [lost("gh", 2, found, game) for found in [[], ["g"], ["h"]]]:
        said = said_in(run.replies[1:]) or without(
            said_in([run.opening]), said_in([game("gh", []).opening])
        )
        if any([sentence in said for sentence in winning]):
            wrong(run, early, "no win")
    win_on_last_guess(game, orders[0])


def win_on_last_guess(game, order):
    loss = lost("gh", 3, [], game)
    if not loss.ended or loss.typed < 2:
        return  # There is no last guess to try, which game.guess-count charges.
    run = game("gh", MISSES[: loss.typed - 2] + order, 3)
    if not won(run) or run.broke:
        wrong(run, 'A win on the last guess does not say "You win".', '"You win"', hint=WIN_FIRST)
    usual = (
        loss.replies[1:-1] + game("gh", order).replies[1:] + game("gh", [order[0], "e"]).replies[1:]
    )
    losing = only_in(said_in([loss.closing]), said_in(usual))
    shown = [said for said in losing if said in said_in([run.closing])]
    if shown == losing and len(shown) > 1 or any([mentions(said, "lost") for said in shown]):
        wrong(
            run,
            "A win on the last guess also gets the losing message.",
            '"You win" alone',
            hint=WIN_FIRST,
        )


def reveal():
    game, is_judged = setter(), False
    for allowed, place in [(3, None), (1, None), (0, None), (3, 0), (3, 1)]:
        runs = {
            it: lost(it, allowed, [] if place == None else [it[place]], game) for it in ["gh", "bm"]
        }
        is_early = place != None and won(runs["gh"]) and runs["gh"].typed < allowed
        if (
            is_early
            or runs["gh"].typed == len(runs["gh"].input)
            or allowed
            and not runs["gh"].typed
        ):
            continue  # The game is not lost, which another line charges.
        is_judged = True
        for own, other in [("gh", "bm"), ("bm", "gh")]:
            for letter in own.elems():
                counts = [shown_often(runs[it], letter, game(it, [])) for it in [own, other]]
                if not any([mine > theirs for mine, theirs in zip(*counts)]):
                    wrong(runs[own], "The lost game does not show the letter {}.".format(letter))
    if not is_judged:
        wrong(lost("gh", 3, [], game), "No game is played to its end.", after="game.guess-count")


def shown_often(run, letter, start):
    """How often a letter stands in what follows the last guess: anywhere, and on its own."""
    text, opening = run.closing.lower(), "" if run.typed else start.opening.lower()
    alone = without(find_all("[a-z]+", text), find_all("[a-z]+", opening))
    return [text.count(letter) - opening.count(letter), len([it for it in alone if it == letter])]


# PLAYER mode


def revealer():
    """A function that reads the secrets from the closing of a short game that was lost."""
    examples = [lost(secrets).closing for secrets in ["gh", "bm"]]
    if not uses_arguments():
        args = [taken([1, 2, 3]), "PLAYER"]
        examples = [play(args=args, input=MISSES, seed=seed).closing for seed in range(1, 6)]
        examples = [
            it for it in examples if mask(it) == mask(examples[0]) or len(it) == len(examples[0])
        ]
    usual = "".join([letter for letter in blanks(examples, examples[0]) if letter][-2:])

    def read(run):
        letters = "".join([letter or "" for letter in blanks(examples, run.closing)[-2:]])

        # A capital where DEBUG shows none may be a letter that nobody can guess.
        is_read = len(letters) == 2 and len(usual) == 2 and letters.islower() == usual.islower()
        return letters.lower() if is_read else None

    return read


def by_guessing(run, words):
    """The secrets of a run's draws, found by guessing the whole word."""
    run = play(run, args=[len(WORD) + 1, "PLAYER"], input=WORD)
    if run.broke:
        wrong(run, "It breaks for some draws.", "two letters of the word")
    if not won(run):
        # If a DEBUG game can be won this way, then a secret is no letter of the word.
        return "??" if won(debug("am", WORD, len(WORD) + 1)) else None
    last = WORD[run.typed - 1]
    for turn in range(1, run.typed):
        said, found = reply(run, turn), []
        for hit, other, pair in zip(words.hits, reversed(words.hits), ["{0}{1}", "{1}{0}"]):
            own = only_in(clauses(hit), clauses(words.miss) + clauses(other))
            if said == hit or own and not without(own, clauses(said)):
                found.append(pair.format(WORD[turn - 1], last))
        if found:
            return found[0] if len(found) == 1 else None
    return last + last


def player_random():
    base = play(args=[taken([1, 2, 3]), "PLAYER"], input=MISSES)
    if base.broke or not base.asks and not base.text.strip():
        wrong(base, "PLAYER mode does not start.", after="game.mode")
    read, words = revealer(), wording(debug)

    def secrets(run):
        if not run.broke and not read(run) and (won(run) or read(lost("gh"))):
            # A guess happened to find them, so lose with other letters.
            run = play(run, input=only_in(WORD + MISSES, run.input[: run.typed]))
        return read(run) or by_guessing(run, words)

    covers(base, secrets, [one + other for one in WORD for other in WORD], "The pair of secrets")
