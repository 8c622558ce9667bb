"""The numbers behind the figures of lesson 07, and the answers to its slider questions."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import ComplementNB, MultinomialNB

from nbhelpers.datasets import load_speeches
from nbhelpers.plots import bernoulli_and_complement as plots
from tests.plots import marks

WORDS = ["Chinese", "Beijing", "Shanghai", "Macao", "Tokyo", "Japan"]
X = np.array([[2, 1, 0, 0, 0, 0], [2, 0, 1, 0, 0, 0], [1, 0, 0, 1, 0, 0], [1, 0, 0, 0, 1, 1]])
TOPICS = ["China", "China", "China", "other"]


def heights(picture):
    """A row of bars for the multinomial model, and one for its rival."""
    return np.array([bars.datavalues for bars in picture.figure.axes[0].containers])


def verdicts(**counts):
    return expit(heights(plots.event_models(X, TOPICS, WORDS, **counts)).sum(axis=1))


def test_each_bar_is_a_words_evidence_and_they_add_up_to_the_textbook_posteriors():
    picture = plots.event_models(X, TOPICS, WORDS, Chinese=3, Tokyo=1, Japan=1)
    bars = marks.legend(marks.panel(picture, ylabel="evidence for China"))
    absent = ["Beijing\nabsent", "Shanghai\nabsent", "Macao\nabsent"]
    ticks = ["(prior)", "Chinese\n× 3", *absent, "Tokyo\n× 1", "Japan\n× 1"]
    ratios = {
        "multinomial: P(China) = 0.690": [3, (27 / 14) ** 3, 1, 1, 1, 9 / 28, 9 / 28],
        "Bernoulli: P(China) = 0.191": [3, 6 / 5, 9 / 10, 9 / 10, 9 / 10, 3 / 10, 3 / 10],
    }
    for name, own in ratios.items():
        assert marks.heights(bars[name]) == pytest.approx(
            dict(zip(ticks, np.log(own), strict=True))
        )
    assert expit(heights(picture).sum(axis=1)) == pytest.approx([0.689759, 0.191067], abs=1e-6)


def test_repeats_move_only_the_multinomial_model_and_cause_the_disagreement():
    once, often = (verdicts(Chinese=n, Tokyo=1, Japan=1) for n in (1, 6))
    assert once[0] < 0.5 < often[0]
    assert once[1] == often[1] < 0.5


def test_absent_words_count_a_little_against_china():
    absent = heights(plots.event_models(X, TOPICS, WORDS, Chinese=3, Tokyo=1, Japan=1))[1, 2:5]
    assert absent == pytest.approx(np.log(0.9))


def test_only_the_multinomial_model_gives_an_empty_message_the_prior():
    multinomial, bernoulli = verdicts()
    assert multinomial == pytest.approx(0.75)
    assert bernoulli != pytest.approx(0.75, abs=0.05)


def test_each_speakers_bar_is_the_share_of_his_paragraphs_named_rightly():
    speaker = pd.Series(list("ABBBBA"))
    right = {"one": pd.Series([1, 1, 1, 1, 0, 0]) > 0, "two": pd.Series([1, 1, 1, 0, 0, 1]) > 0}
    results = {0.1: {name: ~own for name, own in right.items()}, 1: right}
    bars = marks.legend(marks.panel(plots.speakers(results, speaker, 1)))
    assert {name: list(marks.heights(own).items()) for name, own in bars.items()} == {
        "one: balanced accuracy 0.625": [("B\n4", 0.75), ("A\n2", 0.5)],
        "two: balanced accuracy 0.750": [("B\n4", 0.5), ("A\n2", 1)],
    }


@pytest.fixture(scope="module")
def shares():
    """The bars at each alpha, from the lesson's experiment repeated with scikit-learn."""
    speeches = load_speeches()
    text, speaker = speeches["text"], speeches["speaker"]
    pile = speeches.groupby("speaker")["year"].rank(method="dense") % 3
    models = {"multinomial": MultinomialNB, "complement": ComplementNB}
    results = {
        alpha: {name: pd.Series(False, speeches.index) for name in models}
        for alpha in (0.01, 0.03, 0.1, 0.3, 1, 3)
    }
    for held in (pile == k for k in range(3)):
        words = CountVectorizer()
        X_fit, X_held = words.fit_transform(text[~held]), words.transform(text[held])
        for alpha, right in results.items():
            for name, model in models.items():
                said = model(alpha=alpha).fit(X_fit, speaker[~held]).predict(X_held)
                right[name][held] = said == speaker[held]
    return {alpha: heights(plots.speakers(results, speaker, alpha)) for alpha in results}


def test_the_four_small_classes_gain_and_the_largest_loses(shares):
    multinomial, complement = shares[1]
    assert (complement[4:] > multinomial[4:]).all()
    assert complement[0] < multinomial[0]


def test_the_multinomial_model_catches_up_with_less_smoothing(shares):
    lead = {alpha: bars[0].mean() - bars[1].mean() for alpha, bars in shares.items()}
    assert abs(lead[0.3]) < 0.01
    assert min(lead[0.1], lead[0.03], lead[0.01]) > 0.02


def test_heavy_smoothing_silences_small_classes_in_the_multinomial_model(shares):
    multinomial, complement = shares[3]
    assert multinomial[4:].max() < 0.02
    assert complement.mean() > multinomial.mean() + 0.1
