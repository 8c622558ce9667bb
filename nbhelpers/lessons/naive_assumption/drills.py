"""Independence, and the classifier by counting, with fresh numbers."""

import math
from fractions import Fraction

from nbhelpers.lessons import section, stories
from nbhelpers.lessons.methods import first_share, posterior_problem
from nbhelpers.lessons.wording import listed, percent, plus, spelt, table, times
from nbhelpers.practice import Mistake
from nbhelpers.practice.drills import Dice, Problem, skill


def _record(dice: Dice) -> tuple[stories.Kinds, list[int], list[list[int]], str]:
    """Each class's size, how many of it have each of two features, and a table of them."""
    story = stories.kinds(dice)
    sizes = dice.some(2, [5, 10, 20, 25, 40])
    counts = [dice.wholes(2, 1, size - 1) for size in sizes]
    header = [story.many, "in all", *(f"of which {name}" for name in story.features[:2])]
    rows = [[story.classes[c], sizes[c], *counts[c]] for c in dice.some(2, range(2))]
    return story, sizes, counts, table(header, *rows)


def _classify(dice: Dice, features: int) -> Problem:
    story, sizes, counts, shown = _record(dice)
    seen = [dice.pick([True, False]) for _ in range(features)]
    words = [f"{'' if has else 'not '}{x}" for x, has in zip(story.features, seen, strict=False)]
    matching = [
        [count if has else size - count for count, has in zip(row, seen, strict=False)]
        for size, row in zip(sizes, counts, strict=True)
    ]
    factors = [
        [Fraction(size, sum(sizes)), *(Fraction(count, size) for count in row)]
        for size, row in zip(sizes, matching, strict=True)
    ]
    if features == 1:
        advice = f"That is P({words[0]} | {story.classes[0]}). Turn it round."
        mistake = Mistake("conditionals swapped", float(factors[0][1]), advice)
    else:
        added = first_share([[prior, sum(rest)] for prior, *rest in factors])
        mistake = Mistake("likelihoods added", added, "Both features were seen. Multiply.")
    mistakes = [mistake]
    if not all(seen):
        as_printed = [
            [size, *(count / size for count in row[:features])]
            for size, row in zip(sizes, counts, strict=True)
        ]
        advice = 'For a feature with "not", count the rest of the class.'
        mistakes.append(Mistake("the wrong value", first_share(as_printed), advice))
    return posterior_problem(
        f"""{shown}All that you know of a new {story.one} is that it is {listed(words)}. With no
            smoothing, what probability does Naive Bayes give to *{story.classes[0]}*?""",
        story.classes,
        factors,
        f"""Of the {sizes[0]} {story.classes[0]} {story.many}, the share that are {words[0]} is
            {matching[0][0]}/{sizes[0]}. The prior is {sizes[0]}/{sum(sizes)}.""",
        {"sizes": sizes, "counts": counts, "seen": seen},
        mistakes,
    )


@skill(
    "classify by one feature",
    section("naive_assumption#one-feature-at-a-time"),
    "only-the-temperature",
)
def one_feature(dice: Dice) -> Problem:
    return _classify(dice, features=1)


@skill(
    "count the cells", section("naive_assumption#the-assumption"), "count-cells", "kinds-of-message"
)
def count_the_cells(dice: Dice) -> Problem:
    classes, values = dice.whole(2, 5), dice.wholes(dice.whole(3, 4), 2, 6)
    full, naive = math.prod(values), sum(values)
    is_naive = dice.pick([True, False])
    if is_naive:
        model = "Naive Bayes keeps a likelihood for each value of each feature"
        cells, wrong, sums = naive, full, plus(values)
        mistake = "one full table", "That counts combinations. Each feature has a table to itself."
    else:
        model = "A model with no assumption keeps a likelihood for each combination of values"
        cells, wrong, sums = full, naive, times(values)
        mistake = "values added", "Each value can go with every value of the others. Multiply."
    return Problem(
        statement=f"""There are {spelt(classes)} classes and {spelt(len(values))} features, which
            take {listed(values)} values. {model}, in every class. How many likelihoods is that,
            counting even those that could be worked out from the others?""",
        answer=classes * cells,
        decimals=0,
        mistakes=[
            Mistake(mistake[0], classes * wrong, mistake[1]),
            Mistake("one class only", cells, f"Each of the {classes} classes needs that many."),
        ],
        hints=["Count for one class first.", f"One class needs {sums}."],
        working=f"One class needs {sums} = {cells}, and there are {classes} classes.",
        facts={"classes": classes, "values": values, "is_naive": is_naive},
    )


@skill("two independent features", section("naive_assumption#plain-independence"), "if-independent")
def independence(dice: Dice) -> Problem:
    story, crowd = stories.kinds(dice), dice.pick([100, 200, 500, 1000])
    (first, second, _), p, q = story.features, dice.share(), dice.share()
    has_second = dice.pick([True, False])
    asked, share = (second, q) if has_second else (f"not {second}", 1 - q)
    group = round(crowd * p)
    return Problem(
        statement=f"""Of {crowd:,} {story.many}, {group} are {first} and {round(crowd * q)} are
            {second}. The two features are independent. How many are {first} and {asked}?""",
        answer=round(group * share),
        decimals=0,
        mistakes=[
            Mistake("counts added", group + round(crowd * share), "Those with both are fewer."),
            Mistake(
                "the other block",
                round(group * (1 - share)),
                f"That is the rest of the {first} ones. You want those that are {asked}.",
            ),
        ],
        hints=[
            f"Independence means that the {first} ones are {second} as often as any others.",
            f"Of all the {story.many}, {percent(share)} are {asked}.",
        ],
        working=f"""Of all the {story.many}, {percent(share)} are {asked}. The same share holds
            among the {first} ones: {times([group, share])}.""",
        facts={"crowd": crowd, "shares": [p, q], "has_second": has_second},
    )


@skill(
    "independent only within a class",
    section("naive_assumption#independent-within-a-class"),
    "common-cause",
)
def common_cause(dice: Dice) -> Problem:
    story, priors = stories.texts(dice, words=2), dice.shares(2)
    rows = [[prior, dice.share(), dice.share()] for prior in priors]
    header = ["Class", "share of all", *(f"share that hold *{word}*" for word in story.words)]
    named = [[name, *map(percent, row)] for name, row in zip(story.classes, rows, strict=True)]
    overall = [sum(row[0] * row[word] for row in rows) for word in (1, 2)]
    return Problem(
        statement=f"""{table(header, *named)}Within each class, the two words are independent. What
            share of all {story.many} hold both?""",
        answer=sum(map(math.prod, rows)),
        mistakes=[
            Mistake(
                "marginal independence assumed",
                math.prod(overall),
                "That multiplies the overall rates. The words are independent only within a class.",
            ),
            Mistake(
                "prior left out",
                sum(math.prod(row[1:]) for row in rows),
                "Weight each class by its share of the whole.",
            ),
        ],
        hints=[
            "You may multiply the two rates inside a class, and nowhere else.",
            f"The share that are {story.classes[0]} and hold both is {times(rows[0])}.",
        ],
        working=f"Multiply within each class, and then add: {' + '.join(map(times, rows))}.",
        facts={"rows": rows},
    )


@skill(
    "classify by counting",
    section("naive_assumption#a-classifier-by-counting"),
    "weather-by-hand",
    "review-the-bus",
)
def classify_by_counting(dice: Dice) -> Problem:
    return _classify(dice, features=2)


@skill(
    "the baseline",
    section("naive_assumption#training-rows-and-test-rows"),
    "accuracy-and-baseline",
    "do-nothing-baseline",
)
def baseline(dice: Dice) -> Problem:
    story = stories.kinds(dice)
    training, test = dice.some(2, range(20, 100, 10)), dice.wholes(2, 2, 18)
    best = training.index(max(training))
    shown = table([story.many, *story.classes], ["training rows", *training], ["test rows", *test])
    return Problem(
        statement=f"""{shown}A baseline ignores the features, and always names the class that it
            found commonest when it learnt. What is its accuracy on the test rows?""",
        answer=test[best] / sum(test),
        mistakes=[
            Mistake(
                "baseline marked on the training rows",
                max(training) / sum(training),
                "The training rows choose its answer. The test rows mark it.",
            ),
            Mistake(
                "the other class",
                test[1 - best] / sum(test),
                "It names the commonest class of the training rows, whatever the test rows hold.",
            ),
        ],
        hints=[
            "Which rows may it look at to choose its one answer?",
            f"It always says *{story.classes[best]}*.",
        ],
        working=f"""It always says *{story.classes[best]}*, the commoner class in training. That is
            right for {test[best]} of the {sum(test)} test rows.""",
        facts={"training": training, "test": test},
        short_cuts=[max(test) / sum(test)],
    )
