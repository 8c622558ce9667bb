"""The Gaussian model where floating point is at its most treacherous."""

import itertools

import numpy as np
import pytest
from sklearn.datasets import load_digits

from nbhelpers import GaussianNaiveBayes
from tests.models.examples import assert_close, split
from tests.models.reference import gaussian_posterior


def assert_exact(X, y, queries, tolerance=1e-9):
    X, queries = np.asarray(X), np.asarray(queries, dtype=float)
    model = GaussianNaiveBayes().fit(X, y)
    expected = [gaussian_posterior(X.tolist(), list(y), query) for query in queries.tolist()]
    assert_close(model.predict_proba(queries), expected, tolerance)
    for query in queries:
        second, best = np.sort(model.predict_log_proba([query])[0])[-2:]
        assert_close(model.explain(query).log_odds, best - second)


def test_variance_is_plain_where_there_is_spread_and_borrowed_where_there_is_none():
    model = GaussianNaiveBayes().fit(*split([[1, 3], [1, 3]], [[4, 3], [6, 3]]))
    assert model.theta_.tolist() == [[1, 3], [5, 3]]
    assert model.var_.tolist() == [[np.var([1, 1, 4, 6]) / 3, 0], [1, 0]]


@pytest.mark.parametrize("value", [0.1, 1 / 3, 1e9 + 0.1, 1e300, -1e-300])
def test_a_constant_column_gives_no_evidence_however_it_was_summed(value):
    rng = np.random.default_rng(0)
    X, y, weights = np.full((101, 1), value), rng.integers(3, size=101), rng.random(101)
    model = GaussianNaiveBayes().fit(X[:7], y[:7], weights[:7])
    model.partial_fit(X[7:50], y[7:50], sample_weight=weights[7:50])
    model = model.merge(GaussianNaiveBayes().fit(X[50:], y[50:], weights[50:]))
    assert not model.var_.any()
    assert_close(model.predict_proba([[value], [0], [-1e308]]), [model.class_prior_] * 3)


def test_a_class_with_no_values_in_a_column_looks_like_the_whole_column():
    model = GaussianNaiveBayes().fit([[0], [2], [4], [6], [None]], list("aabbc"))
    assert (model.theta_[2, 0], model.var_[2, 0]) == (3, 5)


def test_a_row_of_gaps_gets_the_prior():
    model = GaussianNaiveBayes().fit(*split([[0, 1], [2, 5]], [[4, 2], [7, 3], [1, 1]]))
    assert_close(model.predict_joint_log_proba([[None, None]]), np.log([[0.4, 0.6]]))


def test_float32_is_summed_in_double_precision():
    X = np.random.default_rng(0).normal(1000, 1, (50_000, 1)).astype(np.float32)
    model = GaussianNaiveBayes().fit(X, np.zeros(len(X)))
    assert_close(model.var_, [[X.astype(float).var()]], 1e-12)


def test_a_large_offset():
    X, y = split([0, 1, 2], [2, 4, 6])
    assert_exact(np.array(X) + 10**15, y, [[1e15 + 2], [1e15 + 3]])


@pytest.mark.parametrize("distance", [1e2, 1e4, 1e9, 1e14])
def test_close_classes_are_told_apart_beside_a_distant_one(distance):
    X = [[0, 1], [1, 2], [distance, 1], [distance + 2, 3], [distance + 1, 0], [distance + 4, 1]]
    assert_exact(X, list("aabbcc"), [[distance + 1.5, 1], [distance + 2.5, 2], [1, 1]])


def test_distant_classes_keep_their_joint_scores_and_skip_gaps():
    model = GaussianNaiveBayes().fit(*split([0, 2], [1e4, 1e4 + 2]))
    x = np.array([[1.5], [1e4], [1e12]])
    expected = np.log(0.5 / np.sqrt(2 * np.pi)) - (x - [1, 1e4 + 1]) ** 2 / 2
    assert_close(model.predict_joint_log_proba(x), expected)
    assert_close(model.predict_proba([[np.nan]]), [[0.5, 0.5]])


@pytest.mark.parametrize("second", [[4, 6], [4, 9], [1e9, 1e9 + 2], [1e9, 1e9 + 1]])
def test_huge_queries_go_to_the_wider_class_or_else_the_nearer(second):
    sizes = [1e10, 1e20, 1e60, 1e155, 1e200, 1.7e308]
    assert_exact(*split([0, 2], second), [[sign * size] for size in sizes for sign in (1, -1)])


def test_a_huge_value_that_favours_no_class_does_not_drown_the_other_columns():
    X, y = split([[0, 0], [2, 2]], [[4, 0], [6, 2]])
    assert_exact(X, y, [[2.5, 1e9], [2.5, -1e30], [2.5, 1e150], [2.5, 1e300]])


def test_a_distant_row_of_tiny_weight_costs_no_precision():
    model = GaussianNaiveBayes().fit([[1e12], [0.1], [0.3]], [0, 0, 0], [1e-60, 1, 1])
    assert_close(model.var_, [[0.01]], 1e-14)
    stream = GaussianNaiveBayes().fit([[1e12]], [0], [1e-60]).partial_fit([[0.1], [0.3]], [0, 0])
    assert_close(stream.theta_, [[0.2]], 1e-14)


def test_soft_labels_as_repeated_rows_with_fractional_weights():
    rng = np.random.default_rng(0)
    X, share = rng.normal(size=(30, 2)), rng.random(30)
    model = GaussianNaiveBayes().fit(np.r_[X, X], [0] * 30 + [1] * 30, np.r_[1 - share, share])
    assert_close(model.theta_[1], np.average(X, axis=0, weights=share))
    assert_close(model.var_[1], np.cov(X.T, aweights=share, ddof=0).diagonal())


@pytest.mark.parametrize("scale", [1e-200, 1e200])
def test_units_that_cannot_be_squared_are_refused(scale):
    X, y = split([-1, 1], [4, 6])
    with pytest.raises(ValueError, match="Column 0 .* Change its units"):
        GaussianNaiveBayes().fit(np.array(X) * scale, y)


def test_a_class_that_varies_only_by_rounding_has_no_spread():
    for third in 0.3, 0.1 + 0.2, 0.3 + 1e-9:
        model = GaussianNaiveBayes().fit(*split([0.3, 0.3, third], [0, 1, 2]))
        assert model.predict_proba([[0.31]])[0, 0] == pytest.approx(0.776, abs=5e-4)


@pytest.mark.parametrize("other", [[0, 1, 2], [2, 2, 2], [2]])
@pytest.mark.parametrize("ddof", [0, 1])
def test_a_nudge_of_a_billionth_moves_no_probability_by_a_hundredth(other, ddof):
    steps = np.geomspace(1e-7, 1, 500)
    queries = 0.3 + np.r_[-steps, 0, steps][:, None]
    for spread in [0, *np.geomspace(1e-12, 1, 97)]:
        before, after = (
            GaussianNaiveBayes(ddof=ddof).fit(*split([0.3, 0.3, 0.3 + gap], other))
            for gap in (spread, spread + 1e-9)
        )
        assert np.abs(before.predict_proba(queries) - after.predict_proba(queries)).max() < 0.01


def test_a_column_that_varies_only_by_rounding_gives_no_evidence():
    X, y = split([[0, 0.3], [2, 0.1 + 0.2]], [[4, 0.3], [6, 0.3]])
    model = GaussianNaiveBayes().fit(X, y)
    assert_close(model.predict_proba([[3, 0.31], [3, 0.3]]), [[0.5, 0.5]] * 2)


def test_weights_that_add_up_to_ddof_give_one_variance_in_any_order():
    x, weights = np.arange(6.0), np.array([0.1, 0.2, 0.1, 0.2, 0.2, 0.2])
    for order in map(list, itertools.islice(itertools.permutations(range(6)), 0, None, 7)):
        for scale in 1 - 1e-9, 1, 1 + 1e-9:
            model = GaussianNaiveBayes(ddof=1).fit(x[order, None], [0] * 6, scale * weights[order])
            assert_close(model.var_, [[np.cov(x, aweights=weights, ddof=0)]], 1e-8)


def test_a_pixel_that_is_almost_never_inked_can_still_veto_a_digit():
    """As docs/differences.md says."""
    pixels, digits = load_digits(return_X_y=True)
    model = GaussianNaiveBayes().fit(pixels, digits)
    cost = (16 - model.theta_) ** 2 / np.where(model.var_ > 0, 2 * model.var_, np.inf)
    assert cost.max() > 1e5
