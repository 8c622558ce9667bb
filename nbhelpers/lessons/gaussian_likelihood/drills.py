"""Spreads, densities and bells with fresh numbers."""

import math

from nbhelpers.lessons import section, stories
from nbhelpers.lessons.methods import first_share, posterior_problem
from nbhelpers.lessons.wording import listed, number, plus, spelt, table, times
from nbhelpers.practice import Mistake
from nbhelpers.practice.drills import Dice, Problem, skill

_ROOT_TWO_PI = math.sqrt(2 * math.pi)


def _hill(z: float) -> float:
    return math.exp(-z * z / 2)


@skill("fit a bell", section("gaussian_likelihood#middle-and-spread"), "gaussian-by-hand")
def fit_a_bell(dice: Dice) -> Problem:
    story, mean = stories.measure(dice), dice.whole(30, 70, 5)
    distances = dice.wholes(dice.whole(3, 4), -4, 4)
    distances.append(-sum(distances))
    values, n = [mean + distance for distance in distances], len(distances)
    squares = [distance**2 for distance in distances]
    variance, wants_root = sum(squares) / n, dice.pick([True, False])
    power = 0.5 if wants_root else 1
    muddle = (
        Mistake("root left out", variance, "That is the variance. Take its square root.")
        if wants_root
        else Mistake(
            "standard deviation given", variance**0.5, "That is the standard deviation. Square it."
        )
    )
    return Problem(
        statement=f"""A class has {spelt(n)} {story.many}, whose {story.quantity}s are
            {listed(values)} {story.unit}. What {"standard deviation" if wants_root else "variance"}
            does Gaussian Naive Bayes fit to them?""",
        answer=variance**power,
        mistakes=[
            muddle,
            Mistake(
                "divided by n - 1",
                (sum(squares) / (n - 1)) ** power,
                f"The classifier divides by the number of values, {n}, and not by one less.",
            ),
            Mistake("squares not averaged", sum(squares) ** power, f"Divide the total by {n}."),
        ],
        hints=[
            "Find the mean, and each value's distance from it.",
            f"The mean is {mean}. The squared distances are {listed(squares)}.",
        ],
        working=f"""The mean is {mean}. The variance is the average squared distance from it:
            ({plus(squares)}) / {n} = {number(variance)}. {"Take its square root." * wants_root}""",
        facts={"values": values, "wants_root": wants_root},
    )


@skill(
    "how many standard deviations?",
    section("gaussian_likelihood#the-standard-deviation"),
    "standard-deviations-out",
)
def z_score(dice: Dice) -> Problem:
    story, mean, spread = stories.measure(dice), dice.whole(40, 90, 5), dice.pick([2, 4, 6, 8, 10])
    distance = spread * dice.pick([-5, -4, -3, -1, 1, 3, 4, 5]) // 2
    return Problem(
        statement=f"""The {story.quantity} of some {story.many} has a mean of {mean} {story.unit},
            and a variance of {spread**2}. One measures {mean + distance} {story.unit}. What is its
            $z$: its distance from the mean in standard deviations, negative if it is below?""",
        answer=distance / spread,
        mistakes=[
            Mistake(
                "divided by the variance",
                distance / spread**2,
                "Divide by the standard deviation, which is the square root of the variance.",
            ),
            Mistake("sign lost", -distance / spread, "Subtract the mean from the value."),
            Mistake("distance for z", distance, "Now divide by the standard deviation."),
        ],
        hints=["You are given the variance.", f"The standard deviation is {spread}."],
        working=f"""The standard deviation is √{spread**2} = {spread}, so $z$ is
            ({mean + distance} − {mean}) / {spread}.""",
        facts={"mean": mean, "variance": spread**2, "value": mean + distance},
    )


@skill(
    "density and probability",
    section("gaussian_likelihood#density-is-not-probability"),
    "bin-to-density",
    "density-to-probability",
)
def density(dice: Dice) -> Problem:
    story, low, width = (
        stories.measure(dice),
        dice.whole(30, 70, 5),
        dice.pick([0.1, 0.2, 0.5, 2, 4]),
    )
    crowd, count = dice.pick([100, 200, 500]), dice.whole(10, 40, 2)
    share, span = count / crowd, f"between {low} and {number(low + width)} {story.unit}"
    rule = "A bar's area, which is its height times its width, is the share that it holds."
    if dice.pick([True, False]):
        return Problem(
            statement=f"""Of {crowd} {story.many}, {count} have a {story.quantity} {span}. What is
                the density there?""",
            answer=share / width,
            mistakes=[
                Mistake("share given", share, "That is the share. Divide it by the bin's width."),
                Mistake("multiplied by the width", share * width, rule),
                Mistake(
                    "count for the share", count / width, f"First divide the count by {crowd}."
                ),
            ],
            hints=[rule, f"The share is {number(share)}, and the width is {width}."],
            working=f"The density is the share over the width: ({count} / {crowd}) / {width}.",
            facts={"crowd": crowd, "count": count, "width": width},
        )
    height = round(share / width, 4)
    return Problem(
        statement=f"""The {story.quantity} of some {story.many} has a constant density of
            {number(height)} {span}. What is the probability that one falls in that range?""",
        answer=height * width,
        mistakes=[
            Mistake("density read as a probability", height, f"That is only a height. {rule}"),
            Mistake("divided by the width", height / width, rule),
        ],
        hints=[rule, f"The width is {width}."],
        working=f"The probability is the area, height times width: {times([height, width])}.",
        facts={"height": height, "width": width},
    )


@skill(
    "the height of a bell",
    section("gaussian_likelihood#the-bell-curve"),
    "bell-height",
    "review-the-parcels",
)
def bell_height(dice: Dice) -> Problem:
    story, mean, spread = stories.measure(dice), dice.whole(30, 70, 5), dice.pick([0.5, 2, 3, 4])
    z = dice.pick([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2])
    area, value = spread * _ROOT_TWO_PI, mean + z * spread
    return Problem(
        statement=f"""The {story.quantity} of some {story.many} follows a bell with a mean of {mean}
            {story.unit} and a standard deviation of {spread}. What is the density at
            {number(value)} {story.unit}?""",
        answer=_hill(z) / area,
        mistakes=[
            Mistake("front factor left out", _hill(z), r"Now divide by $\sigma \sqrt{2\pi}$."),
            Mistake(
                "sigma left out of the area",
                _hill(z) / _ROOT_TWO_PI,
                "A wider bell is lower. Divide by the standard deviation too.",
            ),
            Mistake("not halved", _hill(z) ** 2 / area, "The exponent is minus *half* of $z^2$."),
        ],
        hints=[
            r"The density is $e^{-z^2/2}$, divided by $\sigma \sqrt{2\pi}$.",
            f"Here $z$ is ({number(value)} − {mean}) / {spread} = {number(z)}.",
        ],
        working=rf"""$z$ is {number(z)}, so the hill's height is exp({number(-z * z / 2)}) =
            {number(_hill(z))}. Divide by its area, $\sigma \sqrt{{2\pi}}$ = {number(area)}.""",
        facts={"mean": mean, "spread": spread, "value": value},
    )


@skill("two bells", section("gaussian_likelihood#lime-or-lemon"), "apricot-or-plum")
def two_bells(dice: Dice) -> Problem:
    story, value, priors = stories.measure(dice), dice.whole(40, 70), dice.shares(2)
    spreads, zs = dice.some(2, [1, 2, 4, 5]), dice.pick([[1, -2], [2, -1], [-1, 2], [-2, 1]])
    means = [value - z * spread for z, spread in zip(zs, spreads, strict=True)]
    rows = zip(story.classes, priors, means, spreads, strict=True)
    shown = table([story.many, "prior", f"mean {story.quantity}", "standard deviation"], *rows)
    hills = [[prior, _hill(z)] for prior, z in zip(priors, zs, strict=True)]
    advice = "The bells differ in width. Divide each hill by its own standard deviation."
    return posterior_problem(
        f"""{shown}Each class follows a bell. One of the {story.many} measures {value} {story.unit}.
            What is the probability that its class is *{story.classes[0]}*?""",
        story.classes,
        [[p, hill / (s * _ROOT_TWO_PI)] for (p, hill), s in zip(hills, spreads, strict=True)],
        rf"""Each likelihood is a density, $e^{{-z^2/2}} / (\sigma \sqrt{{2\pi}})$, and the two
            values of $z$ are {listed(map(number, zs))}.""",
        {"priors": priors, "means": means, "spreads": spreads, "value": value},
        [Mistake("hills not divided by their areas", first_share(hills), advice)],
    )
