"""Exercises and quiz of this lesson."""

from fractions import Fraction

import numpy as np

from nbhelpers.lessons import section
from nbhelpers.lessons.wording import percent, spelt
from nbhelpers.practice import ByHand, Mistake, Option, Question, WriteFunction


def _both_ways() -> ByHand:
    both, spam_only, word_only, neither = 21, 39, 7, 133
    places = 2
    says_word, spam = both + word_only, both + spam_only
    total = spam + word_only + neither
    return ByHand(
        id="both-ways",
        title="read a table both ways",
        statement=rf"""
            Here are {total} messages from an inbox. Unwanted mail is *spam*, and wanted mail is
            *ham*.

            | | says "winner" | does not |
            |---|---|---|
            | **spam** | {both} | {spam_only} |
            | **ham** | {word_only} | {neither} |

            Find $P(\text{{spam}} \mid \text{{winner}})$ and then $P(\text{{winner}} \mid
            \text{{spam}})$, to {spelt(places)} decimal places.
            """,
        name="both_ways",
        minutes=3,
        answer=[both / says_word, both / spam],
        decimals=places,
        mistakes=[
            Mistake(
                "conditionals swapped",
                [both / spam, both / says_word],
                "You have the two the wrong way round. The event *after* the bar chooses the "
                "crowd.",
            ),
            Mistake(
                "divided by everyone",
                [both / total] * 2,
                "You divided by all 200 messages. A condition first sends some of them away.",
            ),
            Mistake(
                "odds instead of a probability",
                [both / word_only, both / spam_only],
                "You divided by the *rest* of each crowd. The 21 belong below the line as well.",
            ),
        ],
        hints=[
            "For each probability, first decide which messages remain once the condition is known.",
            'Given "winner", only the first column remains. Given spam, only the first row does.',
        ],
        explanation="""
            The first column holds 21 + 7 = 28 messages, and 21/28 of them are spam. The first row
            holds 21 + 39 = 60, and 21/60 of them say "winner". So the word is a good sign of spam,
            although most spam does not use it.
            """,
    )


def _total_probability() -> ByHand:
    priors, links = np.array([0.6, 0.3, 0.1]), np.array([0.2, 0.1, 0.9])
    places = 2
    return ByHand(
        id="total-probability",
        title="three kinds of mail",
        statement=f"""
            Of your mail, {percent(priors[0])} is about work, {percent(priors[1])} is personal and
            {percent(priors[2])} is spam. There is a link in {percent(links[0])} of work messages,
            in {percent(links[1])} of personal ones and in {percent(links[2])} of spam.

            What is the probability that a message holds a link? Give {spelt(places)} decimal
            places.
            """,
        name="link_probability",
        minutes=3,
        answer=priors @ links,
        decimals=places,
        mistakes=[
            Mistake(
                "likelihoods averaged",
                links.mean(),
                "You averaged the three rates as if the three kinds of mail were equally common.",
            ),
            Mistake(
                "likelihoods added",
                links.sum(),
                "You added shares of three different crowds. Make each a share of *all* mail "
                "first.",
            ),
            Mistake(
                "one class only",
                priors[2] * links[2],
                "That is the share of mail that is spam *and* has a link. Other mail has links "
                "too.",
            ),
        ],
        hints=[
            "Picture 100 messages. How many are there of each kind?",
            "60 are about work, and 20% of those hold a link. Do the same for the others, and add.",
        ],
        explanation="""
            0.6 × 0.2 + 0.3 × 0.1 + 0.1 × 0.9 = 0.12 + 0.03 + 0.09. Work supplies more links than
            spam does, despite its lower rate, because there is six times as much of it.
            """,
    )


def posterior(prior: np.ndarray, likelihood: np.ndarray) -> np.ndarray:
    joint = prior * likelihood
    return joint / joint.sum()


POSTERIOR = WriteFunction(
    id="posterior",
    title="write Bayes' theorem",
    statement="""
        `prior` and `likelihood` are arrays with one entry for each class, and there may be any
        number of classes. Return the posterior of every class, in the same order, as an array
        or a list.
        """,
    minutes=4,
    answer=posterior,
    cases=[
        (np.array([0.75, 0.25]), np.array([0.2, 0.4])),
        (np.array([0.99, 0.01]), np.array([0.05, 0.9])),
        (np.array([0.4, 0.4, 0.2]), np.array([0.2, 0.6, 0.6])),
        (np.array([0.5, 0.3, 0.2]), np.array([0.1, 0.5, 0.25])),
        (np.array([0.1, 0.2, 0.3, 0.4]), np.array([0.7, 0.0, 0.2, 0.6])),
        (np.array([0.2, 0.5, 0.3]), np.array([3e-40, 1e-40, 8e-40])),
    ],
    mistakes=[
        Mistake(
            "not normalised",
            lambda prior, likelihood: prior * likelihood,
            "These are the joint probabilities. They still need dividing by their total.",
        ),
        Mistake(
            "prior left out",
            lambda prior, likelihood: likelihood / likelihood.sum(),
            "You left out the prior, which treats every class as equally common.",
            section("bayes_theorem#base-rates"),
        ),
        Mistake(
            "divided by the sum of the likelihoods",
            lambda prior, likelihood: prior * likelihood / likelihood.sum(),
            "You divided by the sum of the likelihoods. $P(x)$ is the sum of the *joints*.",
            section("bayes_theorem#law-of-total-probability"),
        ),
        Mistake(
            "two classes only",
            lambda prior, likelihood: posterior(prior[:2], likelihood[:2]),
            "This is right for two classes, but it ignores any others.",
        ),
        Mistake(
            "total of two classes only",
            lambda prior, likelihood: prior * likelihood / (prior[:2] @ likelihood[:2]),
            "Your total covers the first two classes only. There may be more.",
        ),
    ],
    hints=[
        "There are two moves: multiply, then normalise.",
        "`prior * likelihood` multiplies two arrays entry by entry, giving every joint at once.",
        "An array's `.sum()` adds its entries. Divide the joints by that.",
    ],
    explanation="""
        The first line is the product rule, for all classes at once. The sum of the joints is
        $P(x)$, by total probability, so dividing by it is Bayes' theorem. Nothing here depends on
        the number of classes.
        """,
)


def update(prior: float, ratios: list[float]) -> float:
    odds = prior / (1 - prior)
    for ratio in ratios:
        odds *= ratio
    return odds / (1 + odds)


ODDS_UPDATE = WriteFunction(
    id="odds-update",
    title="weigh several observations",
    statement="""
        `prior` is the *probability* of a class, strictly between 0 and 1. `ratios` is a list
        holding the likelihood ratio of each observation; it may be empty. Assume, as above,
        that each observation is fresh. Return the probability of the class after all of them.
        """,
    minutes=5,
    answer=update,
    cases=[
        (0.2, [2.0]),
        (0.5, [3.0, 4.0]),
        (0.3, []),
        (0.01, [18.0, 0.25, 7.0, 7.0]),
    ],
    mistakes=[
        Mistake(
            "odds returned",
            lambda prior, ratios: prior / (1 - prior) * np.prod(ratios),
            "These are the posterior odds. Turn them back into a probability.",
        ),
        Mistake(
            "probability used as odds",
            lambda prior, ratios: update(prior / (1 + prior), ratios),
            "You used the prior as if it were odds. A probability of 1/5 is odds of 1 to *4*.",
        ),
        Mistake(
            "ratio applied to a probability",
            lambda prior, ratios: prior * np.prod(ratios),
            "A likelihood ratio multiplies *odds*. Multiplying a probability can take it past 1.",
        ),
        Mistake(
            "brackets missing",
            lambda prior, ratios: (odds := (prior / 1 - prior) * np.prod(ratios)) / (1 + odds),
            "You always get 0. Python divides before it subtracts, so `p / 1 - p` is `p - p`. "
            "Write `p / (1 - p)`.",
        ),
        Mistake(
            "brackets missing at the end",
            lambda prior, ratios: 2 * prior / (1 - prior) * np.prod(ratios),
            "You get twice the odds, since `odds / 1 + odds` is `odds + odds`. "
            "Write `odds / (1 + odds)`.",
        ),
        Mistake(
            "ratios added",
            lambda prior, ratios: update(prior, [sum(ratios)]),
            "You added the ratios. Each one multiplies the odds that the last one left.",
        ),
    ],
    hints=[
        "Go from probability to odds, apply the observations, and come back.",
        "If a class has probability $p$, the other has $1 - p$. The odds are their ratio.",
        "Multiply the odds by each ratio in a loop, then return `odds / (1 + odds)`.",
    ],
    explanation="""
        Only the first and last lines deal with probabilities; between them, each observation is
        one multiplication. Their order makes no difference, and with no observations the prior
        comes back unchanged. This loop is a Naive Bayes classifier for two classes.
        """,
)


def _bayes_joints() -> Question:
    spam, ham = 0.03, 0.01
    posterior = Fraction(spam / (spam + ham)).limit_denominator()
    return Question(
        id="bayes-joints",
        text=f"For one message, prior × likelihood is {spam} for spam and {ham} for ham. So it is…",
        letter="B",
        right=Option(
            f"spam with probability {float(posterior):g}",
            f"The joints total {spam + ham:g}, and spam has {posterior} of it.",
        ),
        wrong=[
            Option(
                f"spam with probability {spam}",
                "That is how often spam *and* this message occur. Divide by the total first.",
            ),
            Option(
                "probably neither spam nor ham",
                "Small joints mean an unusual message. It still belongs to one of the classes.",
            ),
            Option(
                f"spam with probability {spam - ham:g}",
                "That is the difference between the joints. The posterior depends on their ratio.",
            ),
        ],
    )


QUIZ = [
    Question(
        id="bayes-swap",
        text='80% of spam contains the word "offer". A new message contains it. What follows?',
        letter="C",
        right=Option(
            "Too little to say how likely it is to be spam",
            "You also need the base rate of spam, and how often ham uses the word.",
        ),
        wrong=[
            Option(
                "It is more likely to be spam than ham, though maybe not 0.8",
                "Not necessarily. If spam is rare and ham often says it too, ham is likelier.",
            ),
            Option(
                "It is spam with probability 0.8",
                "That swaps the likelihood for the posterior. They are shares of different crowds.",
            ),
            Option(
                "It is spam with probability 0.8 times the base rate",
                "That product is the joint probability. It has not been normalised.",
            ),
        ],
    ),
    _bayes_joints(),
    Question(
        id="bayes-base-rate",
        text="""
            The same test is moved from a clinic, where the illness is common, to a town where it
            is rare. It catches the same share of the ill, and flags the same share of the
            healthy. What happens?
            """,
        letter="A",
        right=Option(
            "A larger share of the positive results are false alarms",
            "The likelihood ratio is the same, but it now multiplies smaller prior odds.",
        ),
        wrong=[
            Option(
                "A positive result means just what it meant before",
                "That leaves out the prior. The same ratio multiplies smaller odds.",
            ),
            Option(
                "The likelihood ratio of a positive result falls",
                "Each likelihood is a share *within* a class, so class sizes do not enter it.",
            ),
        ],
    ),
]

EXERCISES = [_both_ways(), _total_probability(), POSTERIOR, ODDS_UPDATE]
