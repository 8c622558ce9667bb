"""The numbers behind the figures of lesson 09, and the answers to its slider questions."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import beta, norm

from nbhelpers import GaussianNaiveBayes
from nbhelpers.plots import when_naive_fails as plots
from tests.plots import marks


def boundary(first, second):
    return marks.legend(marks.panel(plots.copies(first, second)))[
        "the model's boundary"
    ].get_xydata()


@pytest.mark.parametrize("copies", [(1, 1), (5, 1), (2, 10)])
def test_the_title_and_boundary_are_those_of_a_model_fitted_on_copied_columns(copies):
    random = np.random.default_rng(0)
    y = np.tile([0, 1], 50_000)
    X = np.repeat(random.normal(size=(len(y), 2)) + 2 * y[:, None] - 1, copies, axis=1)
    model = GaussianNaiveBayes().fit(X, y)
    measured = model.score(X, y), model.predict_proba(X).max(axis=1).mean()
    assert plots.accuracy_and_confidence(*copies) == pytest.approx(measured, abs=0.004)
    assert boundary(*copies) @ copies == pytest.approx([0, 0])


def test_the_clouds_the_best_boundary_and_the_band_of_doubt():
    axes = marks.panel(plots.copies(3, 2), xlabel="first feature", ylabel="second feature")
    drawn = marks.legend(axes)
    for name, mean in ("class A", -1), ("class B", 1):
        cloud = drawn[name].get_xydata()
        assert cloud.mean(axis=0) == pytest.approx([mean, mean], abs=0.25)
        assert cloud.std(axis=0) == pytest.approx([1, 1], abs=0.2)
    assert drawn["the best boundary"].get_xydata().sum(axis=1) == pytest.approx([0, 0])
    x, low, high = marks.band(drawn["under 90% sure"])
    for edge, sure_of_b in (low, 0.1), (high, 0.9):
        copied = np.column_stack([x, x, x, edge, edge])
        log_odds = (norm.logpdf(copied, 1) - norm.logpdf(copied, -1)).sum(axis=1)
        assert expit(log_odds) == pytest.approx([sure_of_b] * 2)


def test_without_copies_confidence_equals_accuracy():
    accuracy, confidence = plots.accuracy_and_confidence(1, 1)
    assert confidence == pytest.approx(accuracy, abs=1e-4)


def test_copying_both_features_changes_only_the_confidence():
    assert boundary(10, 10) == pytest.approx(boundary(1, 1))
    assert "Right 92% of the time, and 92% sure" in plots.copies(1, 1).alt
    assert "Right 92% of the time, and 99% sure" in plots.copies(10, 10).alt


def test_copying_one_feature_leaves_the_accuracy_of_that_feature_alone():
    assert "Right 86%" in plots.copies(10, 1).alt
    assert "Right 84%" in plots.copies(100, 1).alt
    assert plots.accuracy_and_confidence(100, 1)[0] == pytest.approx(norm.cdf(1), abs=0.003)


def test_a_bin_is_drawn_at_its_claim_and_share_with_an_exact_interval():
    table = pd.DataFrame({"claimed": [0.01, 0.9], "actual": [0, 0.75], "messages": [10, 4]})
    picture = plots.reliability({"a filter": table, "another": table.assign(claimed=[0.2, 0.6])})
    assert picture.figure.axes[0].get_ylabel() == "actual share of spam"
    for title, (first, second) in ("a filter", (0.01, 0.9)), ("another", (0.2, 0.6)):
        axes = marks.panel(picture, title=title, xlabel="claimed probability of spam")
        lines = marks.legend(axes)
        points = expit(lines["a bin, and its size"].get_xydata())
        assert points == pytest.approx(np.array([[first, 0], [second, 0.75]]), abs=2e-5)
        assert all(x == y for x, y in marks.points(lines["calibrated"]))
        intervals = [
            [(first, 0), (first, 1 - 0.025 ** (1 / 10))],
            [(second, beta.ppf(0.025, 3, 2)), (second, beta.ppf(0.975, 4, 1))],
        ]
        bars = expit(marks.only(axes.collections).get_segments())
        assert bars == pytest.approx(np.array(intervals), abs=2e-5)
        sizes = {text: expit(x) for text, (x, _) in marks.written(axes).items()}
        assert sizes == pytest.approx({"10": first, "4": second})
    for axis in picture.figure.axes[0].xaxis, picture.figure.axes[0].yaxis:
        labels = [float(label) for label in marks.ticks(axis, axis.get_ticklocs())]
        assert expit(axis.get_ticklocs()) == pytest.approx(labels, abs=2e-5)
