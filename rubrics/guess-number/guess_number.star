"""What data cannot say of Guess the Number: where its title comes from, and how a game ends."""

TITLE = "display_title must print the title, and main must call it."
OWN_ANSWERS = "Compare the answer with just the words that your own question offers."


def title():
    run = play()
    shown = [line.strip() for line in run.opening.splitlines() if line.strip()]
    if run.waiting and shown and not mentions(shown[-1], "title"):
        shown.pop()
    if not shown:
        wrong(run, "It shows no title before the first guess.", "a title", hint=TITLE)
    if not takes("watch") or mentions(run.opening, "title"):
        return
    own = play(call=["display_title"])
    text = own.text if own.text.strip() or type(own.returned) != "string" else own.returned
    lines = [line.strip() for line in text.splitlines() if find_all(r"\w", line)]
    if own.has_returned and lines and not any([line in run.opening for line in lines]):
        wrong(
            run,
            "What display_title has to show is not shown before the first guess.",
            "a title",
            hint=TITLE,
        )


def game_ends(won):
    """A new game that starts at once is for logic.replay to charge."""
    goes_on = won.asking and 1 not in won.drawn and says(won.closing, "You guessed it")
    if goes_on or won.broke and says(won.closing, "You guessed it") > 3:
        wrong(
            won,
            "The game goes on after the right guess.",
            "that the game ends",
            hint="Leave the loop once the guess is right.",
        )


def replay(won):
    if not won.waiting or won.asking:
        wrong(won, "It does not ask about another game.", "a question", after="logic.win")
    again, stop = [play(won, input=won.input + [answer]) for answer in ["<yes>", "<no>"]]
    if not stop.ended:
        wrong(stop, "It goes on after the player says no.", "that it ends", hint=OWN_ANSWERS)
    if not again.asking:
        wrong(
            again, "It starts no new game when the player says yes.", "a new game", hint=OWN_ANSWERS
        )
