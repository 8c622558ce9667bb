"""The practice exercise in 00_start_here."""

from nbhelpers.practice import ByHand, Mistake


def _first_check() -> ByHand:
    spam, ham = 30, 90
    return ByHand(
        id="first-check",
        title="a first check",
        statement=f"""
            An inbox holds {spam} spam messages and {ham} ham. What share of it is spam, as a number
            between 0 and 1? To see what the check can do, first try the wrong answer `{spam} /
            {ham}`.
            """,
        name="spam_share",
        answer=spam / (spam + ham),
        decimals=2,
        mistakes=[
            Mistake(
                "odds instead of a probability",
                spam / ham,
                "You compared the spam with the ham. A share compares it with *all* the messages.",
                is_invited=True,
            ),
            Mistake("the other class", ham / (spam + ham), "That is the share of ham."),
            Mistake(
                "count for a share",
                spam,
                "That is how many there are. Divide it by all the messages.",
            ),
        ],
        hints=["How many messages are there altogether?", "Divide 30 by 30 + 90."],
        explanation="""
            30 of the 120 messages are spam. This share is where a filter starts, before it has read
            a word: lesson 1 calls it the prior.
            """,
    )


EXERCISES = [_first_check()]
