"""The lines of dice.py that data cannot say: the die, the game and main."""

FACES = [1, 2, 3, 4, 5, 6]
TARGETS = [9, 15, 12]

# Scores that no face can be taken for.
ROLL = ["roll", 11, 14, 19]

PLAYER = r"(player|plyr|p|joueur|jugador|jogador|spieler|giocatore|speler)[ .:#_-]{0,3}(number |no\.? ?|n° ?)?"
PLAYERS = {
    "ONE": r"\b(" + PLAYER + r"(1|one|uno|un)|(first|1st) player|sam)\b",
    "TWO": r"\b(" + PLAYER + r"(2|two|dos|deux)|(second|2nd) player|kim)\b",
}
MARKS = ["ONE", "TWO"]

ENDS = "A game ends as soon as a score is above the target, or when both are on it after player 2's turn."


def by_either(judge, with_stub, without_stub):
    """A stand-in for another function keeps that one's faults from being charged here."""
    routes = [with_stub, without_stub] if takes("watch") else [without_stub]
    best_of(*[(lambda route: lambda: judge(route))(route) for route in routes])


def roll():
    watch = {"watch": ["get_yes_or_no"]} if takes("watch") else {}
    stood_in = lambda answer: play(call=ROLL, stubs={"get_yes_or_no": [answer]})
    by_either(judge_roll, stood_in, lambda answer: play(call=ROLL, input=[answer], **watch))
    if takes("watch") and has_fixed_seed(play(input=[10, "y"])):
        wrong(
            play(input=[10, "y"]),
            "It sets a fixed seed, so every game gets the same rolls.",
            hint="Take out the line that sets the seed.",
        )


def judge_roll(turn):
    rolled, declined = turn("y"), turn("n")
    if rolled.broke or not (rolled.calls if takes("watch") else rolled.typed):
        wrong(rolled, "It does not ask through get_yes_or_no.", "a call of get_yes_or_no")
    question = " ".join([str(arg) for call in rolled.calls for arg in call.args])
    opening = rolled.opening if rolled.typed else rolled.calls[0].before + " " + question
    for number in ROLL[1:]:
        if not shows(opening, number):
            wrong(rolled, "It does not show {} before it asks.".format(number))
    if repr(declined.returned) != "0":
        wrong(declined, "It does not return 0 when the player declines.", "0")
    if (
        declined.drawn
        and len(set([repr(numbers(play(declined, seed=it).text)) for it in range(8)])) > 1
    ):
        wrong(declined, "It shows a roll when the player declines.", "no roll")

    # Each roll must be shown: as its number or, where no number changes, in a way of its own.
    faces = covers(rolled, lambda run: repr(run.returned), [str(it) for it in FACES], "The roll")
    in_numbers = len(set([repr(numbers(run.text)) for run in faces.values()])) > 1
    for face, run in faces.items():
        others = [other for key, other in faces.items() if key != face]
        is_number = any(
            [int(face) in without(numbers(run.text), numbers(it.text)) for it in others]
        )
        if not (is_number if in_numbers else run.text not in [it.text for it in others]):
            wrong(run, "It returns {} but does not show it.".format(face), "the roll, shown")


# Playing a game


def rolls_of(fixture):
    """What roll returns in each turn of a fixture's game."""
    draws = list(fixture.draws)
    return [draws.pop(0) if answer == "y" else 0 for answer in fixture.input]


def game_of(run, fixture):
    """`turns` holds what was shown before each turn."""
    calls = [call for call in run.calls if call.function == "roll"]
    turns = [call.before for call in calls] if calls else run.replies[: run.asks]
    closing, rolls = calls[-1].after if calls else run.closing, rolls_of(fixture)
    return struct(
        run=run, calls=calls, turns=turns, closing=closing, rolls=rolls, to=fixture.call[1]
    )


def with_stub(fixture):
    stubs = {"roll": rolls_of(fixture)}
    run = play(call=fixture.call, stubs=stubs, improvise=True)
    if run.broke and run.has_function:
        # It may lean on something that main sets up, such as the players' names.
        stubs.update(get_value_between=[fixture.call[1]], get_yes_or_no=["n"])
        through_main = play(call=["main"], stubs=stubs, improvise=True)
        run = run if through_main.broke else through_main
    return game_of(run, fixture)


def with_die(fixture):
    watch = {"watch": ["roll"]} if takes("watch") else {}
    return game_of(play(fixture.name, draws=draws_for(fixture.draws), **watch), fixture)


def as_written(fixture):
    return game_of(play(fixture.name, watch=["roll"]), fixture)


def by_any_game(judge):
    """The real games come first if roll seems sound, since the student's transcripts need them too."""
    is_sound = lambda: [play(it).returned for it in ["roll-sample", "roll-declined"]] == [3, 0]
    first = lambda: judge(as_written if is_sound() else with_stub)
    usual = lambda: by_either(judge, with_stub, with_die)
    best_of(*([first, usual] if takes("watch") else [usual]))


def draws_for(faces):
    """The draws with which the real roll gives these faces."""
    if not takes("watch"):
        return faces
    die = play(call=ROLL, input=["y"])
    known = outcomes(die, lambda run: run.returned if type(run.returned) == "int" else None).found
    if only_in(faces, list(known)):
        wrong(die, "Its die cannot give every roll.", after="dice.roll")
    return [draw for face in faces for draw in known[face].draws]


def require_course(game, after=None):
    """The game must last exactly as long as its rolls."""
    expected = "that it ends after turn {}".format(len(game.rolls))
    turns = len(game.turns)
    if turns > len(game.rolls) or not game.run.ended:
        reason = "The game goes on after it is decided. " + standing(game, len(game.rolls))
        wrong(game.run, reason, expected, after=after, hint=ENDS)
    if turns < len(game.rolls):
        reason = "The game ends before it is decided. " + standing(game, turns)
        wrong(game.run, reason, expected, after=after, hint=ENDS)


def standing(game, turns):
    return "After turn {} the scores are {} and {}, and the target is {}.".format(
        turns, total(game.rolls[:turns:2]), total(game.rolls[1:turns:2]), game.to
    )


def total(rolls):
    return len([pip for roll in rolls for pip in range(roll)])


def require_scores(game):
    scores = [0, 0]
    for turn, call in enumerate(game.calls[: len(game.rolls)]):
        expected = [scores[turn % 2], scores[1 - turn % 2], game.to]
        if call.args[:3] != expected:
            reason = "In turn {}, the player has {}, the opponent has {} and the target is {}, but roll is given {}.".format(
                turn + 1,
                expected[0],
                expected[1],
                game.to,
                ", ".join([str(it) for it in call.args]) or "nothing",
            )
            is_swapped = call.args[:2] == [expected[1], expected[0]]
            hint = (
                "The two scores have changed places: that of the player whose turn it is comes first."
                if is_swapped
                else None
            )
            wrong(game.run, reason, "roll({}, {}, {})".format(*expected), hint=hint)
        scores[turn % 2] += game.rolls[turn]


# Reading its end


def labels(route):
    """How the program calls its players: in the usual ways, or by what alternates between turns."""
    turns = route(fixtures("win-long-game")[0]).turns
    if len(turns) < 4 or all([mark in mask("\n".join(turns), PLAYERS) for mark in MARKS]):
        return PLAYERS
    for one, two in zip(reversed(turns[2].splitlines()), reversed(turns[3].splitlines())):
        names = alternating(one, two)
        if names:
            # A line with a score in it looks back at the turn that was just played.
            return dict(zip(MARKS, reversed(names) if shows(one, 4) and shows(two, 10) else names))
    return PLAYERS


def reader(route, marks):
    """A function for a game's verdict: what its closing has that no turn has, nor every ending."""
    said = lambda texts: sentences(mask("\n".join(texts), marks))
    endings = [
        route(fixtures(it)[0]).closing for it in ["win-first", "win-second", "draw-in-one-round"]
    ]
    usual = said(route(fixtures("win-long-game")[0]).turns[1:]) + constant(
        [list(set(said([it]))) for it in endings]
    )
    return lambda game: "\n".join(only_in(said([game.closing]), usual + said(game.turns[1:])))


def winners(said):
    """Whom a verdict names as the winner, outright or else by naming the loser."""
    losers = [named_with(said, MARKS, it, unless=["denial", "win"]) for it in ["lose", "bust"]]
    named = named_with(said, MARKS, "win", unless=["denial", "lose", "bust"])
    return named or (without(MARKS, losers[0] or losers[1]) if any(losers) else [])


def winner():
    by_any_game(judge_winner)


def judge_winner(route):
    marks, games = labels(route), [route(fixture) for fixture in fixtures("win-*")]

    # A verdict may call "player 2" just 2, and "player B" just B.
    short = ["a", "b"] if "b" in find_all("[a-z]+", marks["TWO"].replace(r"\b", "")) else ["1", "2"]
    verdict = reader(route, marks)
    briefly = reader(route, {mark: r"\b" + name + r"\b" for mark, name in zip(MARKS, short)})
    is_false_draw = lambda it: len(it.turns) < len(it.rolls) and mentions(verdict(it), "draw")
    games = [game for game in games if not is_false_draw(game)] or games
    for game in games:
        require_scores(game)
        require_course(game)
    named_in = lambda game: [mark for mark in MARKS if mark in verdict(game)]
    doubt = None
    for game in games:
        said, right = verdict(game), [MARKS[len(game.rolls) % 2]]
        named, expected = winners(said), "that player {} wins".format(len(game.rolls) % 2 + 1)
        if named == right or not named and mentions(said, "addressed"):
            continue
        if named:
            wrong(
                game.run,
                "It names the player who went over as the winner.",
                expected,
                hint="Whoever goes over loses.",
            )
        if not said or mentions(said, "draw") or len(set([it.closing for it in games])) == 1:
            wrong(game.run, "It does not say who won.", expected)
        if len(named_in(game)) == 1 and all([named_in(it) == named_in(game) for it in games]):
            wrong(game.run, "It names the same player whoever wins.", expected)

        # Whatever the words, a verdict that names the winner and nobody else is a right one.
        if right not in [named_in(game), winners(briefly(game))]:
            doubt = game
    if doubt:
        unsure(doubt.run, "Who is named as the winner could not be read.")


def draw():
    by_any_game(judge_draw)


def judge_draw(route):
    verdict, announcing = reader(route, labels(route)), []
    wins = "\n".join(
        [verdict(route(fixtures(it)[0])) for it in ["win-first", "win-second"]]
    ).splitlines()
    for game in [route(fixture) for fixture in fixtures("draw-*")]:
        said = verdict(game)
        require_course(game, after=None if mentions(said, "draw") else "dice.winner")
        own = only_in(said.splitlines(), wins)
        if named_with("\n".join(only_in(said.splitlines(), own)), MARKS, "win", unless=["denial"]):
            wrong(game.run, "It names a winner in a drawn game.", "a draw")
        if not own and not mentions(said, "draw"):
            wrong(game.run, "It does not announce the draw.", "a draw")
        announcing += own
    for game in [route(fixture) for fixture in fixtures("level-*") + fixtures("win-*")]:
        is_early = game.run.ended and len(game.turns) < len(game.rolls)
        for said in verdict(game).splitlines():
            if int(is_early) + int(said in announcing) + int(mentions(said, "draw")) > 1:
                wrong(
                    game.run,
                    "It calls the game a draw too soon.",
                    "that the game goes on",
                    hint=ENDS,
                )


# main


def main():
    asks = {"get_value_between": TARGETS, "get_yes_or_no": ["y", "y", "n"]}
    die, game = {"roll": [5] * 30}, {"play_game": [None] * 4}
    run = takes("watch") and play(
        call=["main"], stubs=dict(asks, **die), watch=list(game), improvise=True
    )
    if not run or not run.has_function:
        # All that can be seen from outside: two targets refused, two games, and the end.
        fixture = fixtures("two-games")[0]
        run = play(fixture.name, draws=draws_for(fixture.draws))
        if run.asks != len(fixture.input) or not run.ended:
            wrong(
                run,
                "It does not play two games with targets of 7 and 21, and then end.",
                after="dice.value-between",
            )
        return
    typed = [TARGETS[0], "y", TARGETS[1], "y", TARGETS[2], "n"]
    if run.ended and [it for it in run.calls if it.function == "play_game" and not it.has_returned]:
        wrong(
            run,
            "The program ends inside play_game, so no other game is offered.",
            hint="Let play_game return when its game is over.",
        )

    # Each further route leans on less of the rest: on no real game, then on no order of questions.
    best_of(
        lambda: judge_main(run),
        lambda: judge_main(play(call=["main"], stubs=dict(asks, **game), improvise=True)),
        lambda: judge_main(play(call=["main"], stubs=game, watch=list(asks), input=typed)),
        lambda: judge_main(
            play(call=["main"], stubs=die, watch=list(asks) + list(game), input=typed)
        ),
    )


def judge_main(run):
    calls = [call for call in run.calls if call.function != "roll"]
    starts = [index for index, call in enumerate(calls) if call.function == "play_game"]
    for target, previous, start, end in zip(
        TARGETS, [0] + starts, starts, starts[1:] + [len(calls)]
    ):
        asked = [
            call.args[1:3] for call in calls[previous:start] if call.function == "get_value_between"
        ]
        if [7, 21] not in asked:
            hint = "Ask for the target inside the loop, so that each game has its own."
            reason = "It does not ask get_value_between for a target from 7 to 21 before each game."
            wrong(run, reason, hint=hint if previous and not asked else None)
        if calls[start].args[:1] != [target]:
            wrong(
                run,
                "It does not play with the target that was chosen.",
                "play_game({})".format(target),
            )
        if "get_yes_or_no" not in [call.function for call in calls[start:end]]:
            wrong(run, "It does not ask through get_yes_or_no whether to play again.")
    if len(starts) != len(TARGETS) or not run.ended:
        wrong(
            run,
            "When the player says y, y and then n to another game, it does not play three games and end.",
        )
