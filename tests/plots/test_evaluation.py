"""The numbers behind the figures of lesson 08, and the answers to its slider questions."""

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import precision_score, recall_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict, train_test_split
from sklearn.pipeline import make_pipeline

from nbhelpers import MultinomialNaiveBayes
from nbhelpers.datasets import load_mail
from nbhelpers.plots import evaluation as plots
from tests.plots import marks


@pytest.fixture(scope="module")
def held_out():
    """The lesson's log-odds, but with a fresh vectoriser in every fold."""
    train, _ = train_test_split(load_mail().drop_duplicates("text"), random_state=0)
    is_spam = (train["label"] == "spam").to_numpy()
    recipe = make_pipeline(CountVectorizer(), MultinomialNaiveBayes(0.2))
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    log_odds = cross_val_predict(
        recipe, train["text"], is_spam, cv=folds, method="decision_function"
    )
    return log_odds, is_spam


def costs(held_out, price):
    axes = marks.panel(plots.cost_by_threshold(*held_out, 0, price))
    return dict(marks.points(marks.legend(axes)["total cost"]))


def test_the_cost_counts_each_kind_of_mistake_at_its_price():
    log_odds, is_spam = np.array([-5, 4, 8, 1, 20]), np.array([False, False, True, True, True])
    picture = plots.cost_by_threshold(log_odds, is_spam, threshold=2, price=10)
    axes = marks.panel(picture, xlabel="threshold on the log-odds")
    lines = marks.legend(axes)
    cost, missed = (
        dict(marks.points(lines[name])) for name in ("total cost", "of which missed spam")
    )
    assert [cost[t] for t in (-10, 0, 2, 4, 100)] == [20, 10, 11, 1, 3]
    assert [missed[t] for t in (-10, 0, 2, 4, 100)] == [0, 0, 1, 1, 3]
    assert marks.upright(lines["derived threshold"]) == pytest.approx(np.log(10))
    assert marks.points(marks.only(marks.dots(axes.lines))) == [[2, 11]]


def test_a_fresh_vectoriser_makes_the_mistakes_that_the_lesson_counts(held_out):
    assert "38 lost × 10 + 59 missed" in plots.cost_by_threshold(*held_out, 0, 10).alt


def test_raising_the_threshold_trades_recall_for_precision(held_out):
    log_odds, is_spam = held_out
    shares = []
    for threshold in 0, 20, 40, 80:
        said = log_odds > threshold
        shares.append((precision_score(is_spam, said), recall_score(is_spam, said)))
        told = plots.cost_by_threshold(*held_out, threshold, 10).alt
        assert "precision {:.3f}, recall {:.3f}".format(*shares[-1]) in told
    assert (np.sign(np.diff(shares, axis=0)) == [1, -1]).all()


@pytest.mark.parametrize(("price", "low", "high"), [(1, -5, -1), (10, 25, 35), (100, 61, 70)])
def test_the_cheapest_threshold_rises_with_the_price(held_out, price, low, high):
    cost = costs(held_out, price)
    assert low <= min(cost, key=cost.get) <= high


def test_each_method_is_drawn_under_its_own_name():
    by_method = {"a": [3, 1], "b": [4, 2], "c": [6, 5]}
    axes = marks.panel(plots.mistakes_by_alpha([0.1, 1], by_method), xlabel="α", ylabel="mistakes")
    assert {name: marks.by_x_tick(line) for name, line in marks.legend(axes).items()} == {
        name: {"0.1": first, "1": second} for name, (first, second) in by_method.items()
    }
