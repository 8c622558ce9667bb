"""The practice exercise in 00_start_here."""

from nbhelpers.practice import ByHand, Mistake

FIRST_CHECK = ByHand(
    id="first-check",
    title="a first check",
    statement="""
        An inbox holds 30 spam messages and 90 ham. What share of it is spam, as a number
        between 0 and 1? To see what the check can do, first try the wrong answer `30 / 90`.
        """,
    name="spam_share",
    minutes=2,
    answer=30 / 120,
    decimals=2,
    mistakes=[
        Mistake(
            "odds instead of a probability",
            30 / 90,
            "You compared the spam with the ham. A share compares it with *all* the messages.",
        ),
        Mistake("the other class", 90 / 120, "That is the share of ham."),
    ],
    hints=["How many messages are there altogether?", "Divide 30 by 30 + 90."],
    explanation="""
        30 of the 120 messages are spam. This share is where a filter starts, before it has read
        a word: lesson 1 calls it the prior.
        """,
)

EXERCISES = [FIRST_CHECK]
