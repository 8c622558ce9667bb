"""How the mixed model chooses, and keeps, each column's likelihood."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from nbhelpers import (
    BernoulliNaiveBayes,
    CategoricalNaiveBayes,
    GaussianNaiveBayes,
    MixedNaiveBayes,
    MultinomialNaiveBayes,
)
from tests.models.examples import assert_close, assert_same_model, counts

TABLE = pd.DataFrame(
    {
        "mass": [None, None, 3.0, 4.5, 6.0, 2.0],
        "island": [None, None, "a", "b", "b", "a"],
        "age": pd.array([1, 2, None, 4, 7, 2], dtype="Int64"),
        "tagged": [True, False, True, True, False, False],
        "moulting": pd.array([True, None, True, False, False, True], dtype="boolean"),
        "nest": pd.Categorical([1, 2, 1, 3, 3, 2]),
        "notes": [np.nan] * 6,
    }
)
LABELS = list("xyxyyx")


def test_types_choose_the_likelihoods():
    model = MixedNaiveBayes().fit(TABLE, LABELS)
    assert model.likelihoods_ == {
        **dict.fromkeys(["mass", "age"], "gaussian"),
        **dict.fromkeys(["island", "tagged", "moulting", "nest"], "categorical"),
        "notes": None,
    }
    assert_close(model.theta_, [[2.5, 1.5], [5.25, 13 / 3]])
    assert model.categories_[0].tolist() == ["a", "b"]


def test_booleans_in_a_list_are_categories():
    model = MixedNaiveBayes().fit([[1.5, True], [2, False], [3, None]], [0, 1, 1])
    assert model.likelihoods_ == {0: "gaussian", 1: "categorical"}


def test_stated_likelihoods_add_up_with_the_settings_passed_on():
    X, y = counts()
    X = pd.DataFrame(X, columns=list("abcde"))
    stated = {"a": "multinomial", "b": "categorical", "d": "multinomial", "e": "bernoulli"}
    model = MixedNaiveBayes(stated, alpha=0.5, ddof=1).fit(X, y)
    parts = {
        "ad": MultinomialNaiveBayes(0.5),
        "b": CategoricalNaiveBayes(0.5),
        "c": GaussianNaiveBayes(ddof=1),
        "e": BernoulliNaiveBayes(0.5),
    }
    joint = sum(m.fit(X[[*c]], y).predict_joint_log_proba(X[[*c]]) for c, m in parts.items())
    assert_close(model.predict_joint_log_proba(X), joint - 3 * model.class_log_prior_)
    assert_close(
        model.parts_["gaussian"].predict_proba(X[["c"]]), parts["c"].predict_proba(X[["c"]])
    )


def test_a_column_that_is_empty_in_one_batch_waits_for_its_type():
    first = TABLE[:2].assign(island=np.nan, mass=None)  # as a reader would type empty columns
    whole = MixedNaiveBayes().fit(TABLE, LABELS)
    start, rest = (
        MixedNaiveBayes().fit(first, LABELS[:2]),
        MixedNaiveBayes().fit(TABLE[2:], LABELS[2:]),
    )
    assert_same_model(rest.merge(start), whole, TABLE)
    assert_same_model(start.partial_fit(TABLE[2:], LABELS[2:]), whole, TABLE)


def test_a_query_keeps_the_fitted_likelihoods_whatever_its_own_types():
    model = MixedNaiveBayes().fit(TABLE, LABELS)
    assert_close(model.predict_proba(TABLE.to_numpy().tolist()), model.predict_proba(TABLE))
    assert_close(model.explain(TABLE.iloc[3]).evidence, model.explain(TABLE[3:4]).evidence)


@pytest.mark.parametrize(
    ("likelihoods", "message"),
    [
        ({"weight": "gaussian"}, "'weight'. Choose from .*'mass'"),
        ({"mass": "normal"}, "'normal'. Choose from .*'gaussian'"),
        ({"island": "gaussian"}, "'island' must hold numbers"),
        (["gaussian"], "must be a mapping"),
    ],
)
def test_bad_likelihoods(likelihoods, message):
    with pytest.raises(ValueError, match=message):
        MixedNaiveBayes(likelihoods).fit(TABLE, LABELS)


def test_dates_need_a_decision():
    X = pd.DataFrame({"day": pd.to_datetime(["2020", "2021"])})
    with pytest.raises(ValueError, match="'day' holds datetime64"):
        MixedNaiveBayes().fit(X, [0, 1])
    assert MixedNaiveBayes({"day": "categorical"}).fit(X, [0, 1]).score(X, [0, 1]) == 1


def test_parts_that_disagree_about_a_column_do_not_merge():
    numbers, words = (MixedNaiveBayes().fit([[value]], [0]) for value in (1, "a"))
    with pytest.raises(ValueError, match="Column 0 is gaussian in some rows and categorical"):
        numbers.merge(words)


NOISE = {
    "0 and 1": lambda on, rng: on.astype(int),
    "1 and 2": lambda on, rng: on + 1,
    "fractions with gaps": lambda on, rng: np.where(rng.random(on.shape) < 0.1, np.nan, on - 0.3),
    "small counts": lambda on, rng: on * rng.integers(1, 4, on.shape),
    "either side of 0": lambda on, rng: on * rng.choice([-1, 1], on.shape),
    "above 1": lambda on, rng: 1 + on * rng.integers(1, 3, on.shape),
    "below 5": lambda on, rng: 5 - on * rng.integers(1, 5, on.shape),
    "less rare": lambda on, rng: (rng.random(on.shape) < 0.06) * rng.integers(1, 3, on.shape),
    "amounts": lambda on, rng: on * rng.exponential(50, on.shape),
    "sparse": lambda on, rng: sparse.csr_array(on * rng.exponential(50, on.shape)),
}


@pytest.mark.parametrize("form", NOISE)
@pytest.mark.parametrize("seed", range(3))
def test_columns_that_hardly_vary_do_not_hand_every_row_to_a_small_class(form, seed):
    rng = np.random.default_rng(seed)
    X, y = NOISE[form](rng.random((2000, 10)) < 0.01, rng), np.arange(2000) % 20 == 0
    model = MixedNaiveBayes().fit(X[:1000], y[:1000])
    # Bell curves keep a column's amounts, at the price of overrating a few rare values.
    has_bell_curves = "gaussian" in model.likelihoods_.values()
    assert model.score(X[1000:], y[1000:]) >= (0.92 if has_bell_curves else 0.94)


def test_two_numbers_give_the_same_model_as_booleans():
    X, y = counts()
    on = X > 1
    for numbers in on.astype(int), np.where(on, 7.5, -0.1).astype(np.float32):
        model = MixedNaiveBayes().fit(numbers, y)
        assert set(model.likelihoods_.values()) == {"categorical"}
        assert_close(model.predict_proba(numbers), MixedNaiveBayes().fit(on, y).predict_proba(on))


def test_a_column_that_is_mostly_zero_shares_its_variance_and_keeps_its_amounts():
    X = np.c_[[0] * 96 + [9, 11, 999, 1001]]
    y = ["none"] * 96 + ["small"] * 2 + ["big"] * 2
    model = MixedNaiveBayes().fit(X, y)
    assert_close(model.var_, [[0.04]] * 3)
    assert model.predict([[0], [12], [900]]).tolist() == ["none", "small", "big"]
    assert_same_model(MixedNaiveBayes({0: "gaussian"}).fit(X, y), GaussianNaiveBayes().fit(X, y), X)


@pytest.mark.parametrize("nudged", [0.1 + 0.2, 0.3 + 1e-9, 0.3 - 1e-9])
def test_rounding_does_not_make_a_third_value(nudged):
    exact, model = (
        MixedNaiveBayes().fit(np.c_[[0.3, 0.3, x, 1, 1, 0.3]], list("aaabbb"))
        for x in (0.3, nudged)
    )
    queries = [[0.3], [nudged], [1]]
    assert_close(model.predict_proba(queries), exact.predict_proba([[0.3], [0.3], [1]]))


def test_a_columns_likelihood_follows_all_its_values_so_far():
    stream, X, y = MixedNaiveBayes(), [], []
    batches = [[0, 0], [1, 0], [5, 1], [0] * 60, [-1, 0]]
    kinds = ["gaussian", "categorical", "gaussian", "gaussian", "gaussian"]
    for values, kind in zip(batches, kinds, strict=True):
        rows, labels = [[value, "ab"[value > 0]] for value in values], [0, 1] * (len(values) // 2)
        X, y = X + rows, y + labels
        assert stream.partial_fit(rows, labels).likelihoods_[0] == kind
        assert_same_model(stream, MixedNaiveBayes().fit(X, y), X)
