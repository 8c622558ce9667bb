"""The two endings that many drills share: from joints, or from log-odds, to a probability."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from nbhelpers.lessons.wording import number, plus, times
from nbhelpers.practice import Mistake
from nbhelpers.practice.drills import Problem

Factors = Sequence[Sequence[float | Fraction]]  # for each class, its prior and then its likelihoods


def first_share(factors: Factors) -> float:
    """The posterior of the first class."""
    joints = [math.prod(map(float, row)) for row in factors]
    return joints[0] / sum(joints)


def posterior_problem(
    statement: str,
    classes: Sequence[str],
    factors: Factors,
    hint: str,
    facts: Mapping[str, Any],
    mistakes: Sequence[Mistake] = (),
) -> Problem:
    """Asks for the posterior of the first class. `hint` says how to find the factors."""
    joints = [math.prod(map(float, row)) for row in factors]
    lines = [
        f"- {name}: {times(row)} = {number(joint)}"
        for name, row, joint in zip(classes, factors, joints, strict=True)
    ]
    places = range(1, len(factors[0]))
    one_left_out = ([[*row[:place], *row[place + 1 :]] for row in factors] for place in places)
    usual = [
        Mistake(
            "not normalised",
            joints[0],
            "That is the joint. Divide it by the total of the joints, so that they add up to 1.",
        ),
        Mistake(
            "the other class",
            1 - first_share(factors),
            f"That is the chance of anything else. Put the joint for {classes[0]} on top.",
        ),
    ]
    if len({row[0] for row in factors}) > 1:
        advice = "That takes the classes to be equally common. Start each product with its prior."
        usual.append(Mistake("prior left out", first_share([row[1:] for row in factors]), advice))
    return Problem(
        statement=statement,
        answer=first_share(factors),
        mistakes=[*usual, *mistakes],
        hints=[
            "For each possibility, ask how common it is, and how well it explains what was seen.",
            hint,
            f"The joint for {classes[0]} is {times(factors[0])}. Divide by the sum of all joints.",
        ],
        working="\n".join(
            [
                f"{hint} Multiply each prior by its likelihoods:\n",
                *lines,
                f"\nThen normalise: {number(joints[0])} / ({plus(joints)}).",
            ]
        ),
        facts=facts,
        short_cuts=[first_share([row[:1] for row in factors]), *map(first_share, one_left_out)],
    )


def probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


def log_odds_problem(
    statement: str,
    terms: Sequence[float],
    hint: str,
    facts: Mapping[str, Any],
    mistakes: Sequence[Mistake] = (),
) -> Problem:
    """Asks for the probability whose log-odds are the sum of `terms`."""
    total = sum(terms)
    odds = number(math.exp(total))
    found = f"{plus(terms)} = {number(total)}" if len(terms) > 1 else number(total)
    return Problem(
        statement=statement,
        answer=probability(total),
        mistakes=[
            Mistake(
                "odds instead of a probability",
                math.exp(total),
                "Those are the odds. Divide them by 1 plus themselves.",
            ),
            Mistake(
                "the other class",
                probability(-total),
                "That is the other class's probability. Log-odds above 0 mean more than a half.",
            ),
            Mistake("log-odds given", total, "Those are the log-odds. Go on to a probability."),
            *mistakes,
        ],
        hints=[
            hint,
            f"The log-odds are {found}. Exponentiate for the odds, then go on from there.",
        ],
        working=f"""
            {hint} The log-odds are {found}.

            So the odds are exp({number(total)}) = {odds}, and the probability is
            {odds} / (1 + {odds}).
            """,
        facts=facts,
    )
