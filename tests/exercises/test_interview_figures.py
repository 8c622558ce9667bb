"""Every number in an interview answer, computed afresh and then found in the text.

Each function is named after a question, and yields the phrases that its answer must hold.
"""

import re
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.special import softmax
from scipy.stats import norm

from nbhelpers import GaussianNaiveBayes, MultinomialNaiveBayes
from nbhelpers.lessons.interview_questions import test_data as worked
from nbhelpers.lessons.interview_questions.exercises import QUESTIONS

NUMBER = re.compile(r"\d+/\d+|\d+(?:,\d{3})*(?:\.\d+)?%?")
IN_FORMULAS = {"0", "1", "2", "1/2"}
PHRASES = {}


def figures(function):
    PHRASES["interview-" + function.__name__.replace("_", "-")] = function
    return function


def result(name):
    return worked.ALTERNATIVES[f"interview-{name}"]


@figures
def why_logs():
    digit, exponent = f"{np.finfo(float).smallest_subnormal:.0e}".split("e")
    yield rf"{digit} \times 10^{{{exponent}}}"
    yield f"0 after {np.argmax(np.cumprod(np.full(200, 0.001)) == 0) + 1} words"


@figures
def density_above_one():
    yield rf"\sigma = 0.1$ that is {norm(scale=0.1).pdf(0):.2f}"


@figures
def fraud_alert():
    frauds, honest = 100_000 * 0.002, 100_000 * 0.998
    yield f"100,000 payments. Of those, {frauds:.0f} are fraud, and we flag {frauds * 0.95:.0f}"
    yield f"honest ones we flag {honest * 0.02:,.0f}"
    yield f"real is {result('fraud-alert'):.3f}"
    yield rf"{{0.002 \times 0.95 + 0.998 \times 0.02}} = {result('fraud-alert'):.3f}"
    yield f"1 to {honest / frauds:.0f} by a likelihood ratio of {95 / 2}"
    yield f"rate of {brentq(lambda f: worked.fraud_given(0.95, f, 0.002) - 0.5, 0, 1):.2%}"


@figures
def count_parameters():
    full, naive = result("count-parameters")
    yield f"has {worked.CELLS:,} cells"
    yield f"{worked.CELLS - 1:,} are free"
    yield f"that makes {full:,}"
    yield f"which makes {naive}"
    yield f'"{np.zeros((3, 10, 2)).size + 3} for Naive Bayes'
    model = GaussianNaiveBayes().fit(np.arange(60).reshape(6, 10), [0, 0, 1, 1, 2, 2])
    yield f"plus the prior: {model.theta_.size + model.var_.size + 2}"


@figures
def classify_a_message():
    model, column = worked.MULTINOMIAL, worked.WORDS.vocabulary_
    smoothed = model.feature_count_.astype(int) + 1
    ham, spam = ([f"{row[column[w]]}/{row.sum()}" for w in ("win", "cash")] for row in smoothed)
    yield f"vocabulary has {len(column)} words"
    yield f"Spam has {model.feature_count_[1].sum():.0f} words"
    yield f'"win" gets {spam[0]} and "cash" gets {spam[1]}. In ham they get {ham[0]} and {ham[1]}'
    yield "priors, {1:.0f}/5 and {0:.0f}/5".format(*model.class_count_)
    yield f"gives {result('classify-a-message'):.3f} for spam"
    joints = np.exp(model.predict_joint_log_proba(worked.QUERY)[0])
    yield "{1} for spam and {0} for ham".format(*(Fraction(p).limit_denominator() for p in joints))
    with_today = joints / smoothed.sum(axis=1)
    yield f'"{with_today[1] / with_today.sum():.3f}", from smoothing'
    plain = MultinomialNaiveBayes(alpha=0).fit(
        worked.WORDS.transform(worked.MESSAGES), list("sshhh")
    )
    yield f"Exactly {plain.predict_proba(worked.QUERY)[0, 1]:g}."


@figures
def two_independences():
    rates = np.array([0.9, 0.1])
    yield f"in {rates[0]:.0%} of spam and {rates[1]:.0%} of ham"
    yield f"each word has probability {rates.mean():g}"
    yield f"probability {np.mean(rates**2):g}, where independence would give {rates.mean() ** 2:g}"


@figures
def derive_log_sum_exp():
    yield "probabilities are {:.2f} and {:.2f}".format(*softmax([-1000, -1002]))


@figures
def bernoulli_message():
    ham, spam = np.exp(worked.BERNOULLI.feature_log_prob_)
    yield "rates are {:g}, {:g} and {:g}, and ham's are {:g}, {:g} and {:g}".format(*spam, *ham)
    likelihoods = 2 * np.exp(worked.BERNOULLI.predict_joint_log_proba([[1, 0, 0]])[0])
    yield "{1:g} for spam and {0:g} for ham".format(*likelihoods)
    yield f"the answer is {result('bernoulli-message'):g}"
    for name, rate in ("Spam", spam), ("ham", ham):
        yield rf"{name} has ${rate[0]:g} \times {1 - rate[1]:g} \times {1 - rate[2]:g}$"
    yield f'"{spam[0] / (spam[0] + ham[0]):.3f}", from using'


@figures
def gaussian_posterior():
    means, variances = worked.GAUSSIAN.theta_[:, 0], worked.GAUSSIAN.var_[:, 0]
    for name, mean, variance in zip("AB", means, variances, strict=True):
        yield f"{name} has mean {mean:g} and variance {variance:g}"
    yield "densities are {:.3f} and {:.3f}".format(*norm(means, variances**0.5).pdf(4))
    yield f"A gets {result('gaussian-posterior'):.3f}"
    unbiased = norm(means, np.std([[1, 3], [4, 8]], axis=1, ddof=1)).pdf(4)
    yield f"would give {unbiased[0] / unbiased.sum():.3f}"
    yield f"{worked.GAUSSIAN.predict([[-10]])[0]}, although"
    yield "{:g} standard deviations from A and only {:g}".format(*(means + 10) / variances**0.5)


@figures
def copied_column():
    true, naive = result("copied-column")
    yield f"prior odds are 1 to {90 // 10}"
    yield f"true probability is {true:.3f}"
    yield f"odds are {9 * naive / (1 - naive):.0f} to 9, which is {naive:.3f}"


@figures
def lda_and_qda():
    free = len(np.triu_indices(100)[0])
    yield f"100 features and 2 classes, that is {2 * free:,}, {free:,} and {2 * 100}"


@figures
def hashing():
    size = np.zeros((2, 2**20)).nbytes // 1024**2
    yield f"$2^{{20}}$ columns, 2 classes and 8 bytes a count, the table takes {size} MiB"
    columns = np.random.default_rng(0).integers(2**20, size=100_000)
    yield f"here is {np.mean(np.bincount(columns)[columns] > 1):.0%}"


@figures
def drift():
    yield f"gives {brentq(lambda factor: np.prod(np.full(30, factor)) - 0.5, 0, 1):.3f}"


@figures
def good_words():
    yield "log-odds of 12, the threshold is 0, and a good word has evidence of −2.5"
    yield f"Then {next(uses for uses in count() if 12 - 2.5 * uses < 0)} uses"


@figures
def cost_threshold():
    p = result("cost-threshold")
    yield f"are {p / (1 - p):.0f} to 1, which is a probability of {p:.3f}"
    grid = np.linspace(0, 1, 100_001)
    reviewed = grid[np.minimum(40 * (1 - grid), 2 * grid) > 1]
    yield f"between {reviewed.min():.1f} and {reviewed.max():.3f}"


@figures
def new_base_rate():
    p = result("new-base-rate")
    yield f"odds are {0.9 / 0.1:.0f} to 1. Its training odds were 1 to {75 // 25}"
    yield f"likelihood ratio is {worked.LIKELIHOOD_RATIO:.0f}"
    yield f"production odds are 1 to {98 // 2}"
    yield f"makes {49 * p / (1 - p):.0f} to 49, or a probability of {p:.3f}"
    yield f'"{worked.fraud_given(0.9, 0.1, 0.02):.3f}", from multiplying'


@figures
def merge_variances():
    mean, variance = result("merge-variances")
    a, b = (len(shard) * shard.var() for shard in worked.SHARDS)
    n = sum(map(len, worked.SHARDS))
    yield f"weighted average, which is {mean:g}"
    yield f"two variances is {(a + b) / n:g}"
    yield f"distance from it is {variance - (a + b) / n:g}"
    yield f"gives {variance:g}"
    yield f"${a:g} + {b:g} + {n * variance - a - b:g} = {n * variance:g}$, over {n} rows"


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.id)
def test_each_computed_phrase_is_in_the_answer_and_no_number_is_left_unchecked(question):
    parts = question.spoken, question.fuller, question.wrong, question.follow_up_answer
    answer = " ".join(" ".join(parts).split())
    phrases = list(PHRASES.get(question.id, list)())
    assert [p for p in phrases if not re.search(re.escape(p) + r"(?!\.?\d)", answer)] == []
    known = NUMBER.findall(" ".join([question.prompt, question.follow_up, *phrases]))
    assert set(NUMBER.findall(answer)) - set(known) - IN_FORMULAS == set()


def test_every_set_of_figures_belongs_to_a_question():
    assert set(PHRASES) <= {question.id for question in QUESTIONS}
