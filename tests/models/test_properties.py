"""What must hold for any data: agreement with exact arithmetic, and the invariances."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from nbhelpers import (
    BernoulliNaiveBayes,
    CategoricalNaiveBayes,
    ComplementNaiveBayes,
    GaussianNaiveBayes,
    MixedNaiveBayes,
    MultinomialNaiveBayes,
)
from tests.models.examples import (
    assert_close,
    assert_same_model,
    every_model,
    problems,
    problems_for,
    seeded,
)
from tests.models.reference import discrete_posterior, gaussian_posterior

FRACTIONAL = (0, 0.1, 0.7, 1, 3)


@pytest.mark.parametrize(
    ("kind", "Model", "alphas"),
    [
        ("multinomial", MultinomialNaiveBayes, [0, 0.25, 1]),
        ("bernoulli", BernoulliNaiveBayes, [0, 0.25, 1]),
        ("categorical", CategoricalNaiveBayes, [0, 0.25, 1]),
        ("complement", ComplementNaiveBayes, [0.25, 1]),
    ],
)
@seeded
@given(data=st.data())
def test_discrete_models_match_exact_fractions(kind, Model, alphas, data):
    gaps = kind in ("bernoulli", "categorical")
    X, y, weights, queries = data.draw(problems(gaps, FRACTIONAL))
    for alpha in alphas:
        model = Model(alpha=alpha).fit(X, y, weights)
        for query in queries:
            if expected := discrete_posterior(kind, X, y, query, alpha, weights):
                assert_close(model.predict_proba([query])[0], expected)
            else:
                with pytest.raises(ValueError, match="impossible in every class"):
                    model.predict_proba([query])


@pytest.mark.parametrize("ddof", [0, 1])
@seeded
@given(problems(gaps=True, weights=(0, 0.25, 1, 3)))
def test_gaussian_matches_exact_fractions(ddof, problem):
    X, y, weights, queries = problem
    expected = [gaussian_posterior(X, y, query, ddof, weights) for query in queries]
    assert_close(GaussianNaiveBayes(ddof=ddof).fit(X, y, weights).predict_proba(queries), expected)


@seeded
@given(problems(gaps=True))
def test_mixed_multiplies_its_likelihoods_and_counts_the_prior_once(problem):
    X, y, weights, queries = problem
    both = [row + row for row in X]
    stated = dict(enumerate(["categorical"] * len(X[0]) + ["gaussian"] * len(X[0])))
    model = MixedNaiveBayes(stated).fit(both, y, weights)
    for query in queries:
        words = discrete_posterior("categorical", X, y, query, weights=weights)
        joint = np.array(words, float) * gaussian_posterior(X, y, query, weights=weights)
        joint /= model.class_prior_
        assert_close(model.predict_proba([query + query])[0], joint / joint.sum())


@every_model
@seeded
@given(data=st.data())
def test_a_weight_is_a_repeat_count_and_row_order_does_not_matter(Model, data):
    X, y, weights, queries = data.draw(problems_for(Model))
    order = data.draw(st.permutations(np.repeat(np.arange(len(X)), weights).tolist()))
    repeated = Model().fit([X[i] for i in order], [y[i] for i in order])
    assert_same_model(Model().fit(X, y, weights), repeated, queries)


@every_model
@seeded
@given(data=st.data())
def test_any_split_into_batches_or_parts_equals_one_fit(Model, data):
    X, y, weights, queries = data.draw(problems_for(Model))
    cuts = sorted(data.draw(st.sets(st.integers(1, len(X) - 1), min_size=1)))
    stream, merged = Model(), None
    for rows in map(slice, [0, *cuts], [*cuts, len(X)]):
        stream.partial_fit(X[rows], y[rows], sample_weight=weights[rows])
        if any(weights[rows]):
            part = Model().fit(X[rows], y[rows], weights[rows])
            merged = part if merged is None else part.merge(merged)
    whole = Model().fit(X, y, weights)
    assert_same_model(stream, whole, queries)
    assert_same_model(merged, whole, queries)


@every_model
@seeded
@given(data=st.data())
def test_outputs_agree_with_each_other_in_any_container(Model, data):
    X, y, weights, queries = data.draw(problems_for(Model))
    form = data.draw(st.sampled_from([np.array, np.float32, sparse.csr_array, pd.DataFrame]))
    proba = Model().fit(X, y, weights).predict_proba(queries)
    model = Model().fit(form(np.array(X, float)), y, weights)
    table = form(np.array(queries, float))
    joint = np.exp(model.predict_joint_log_proba(table))
    assert_close(proba.sum(axis=1), np.ones(len(queries)))
    assert_close(model.predict_proba(table), proba)
    assert_close(np.exp(model.predict_log_proba(table)), proba)
    assert_close(joint, proba * joint.sum(axis=1, keepdims=True))
    if len(model.classes_) > 1:
        second, best = np.sort(model.predict_log_proba(table)[0])[-2:]
        assert_close(model.explain(queries[0]).log_odds, best - second)
        odds = model.decision_function(table)
        assert_close((1 + np.tanh(odds / 2)) / 2, proba[:, 1] if odds.ndim == 1 else proba)


@seeded
@given(problems(gaps=True), st.sampled_from([1e-100, 1e-9, -0.1, 7, 1e100]), st.integers(-1, 1))
def test_a_columns_units_and_offset_do_not_matter(problem, scale, sign):
    X, y, weights, queries = problem

    def converted(rows):
        rows = np.array(rows, float)
        rows[:, 0] = (rows[:, 0] + sign * 1e5) * scale
        return rows

    expected = GaussianNaiveBayes().fit(X, y, weights).predict_proba(queries)
    model = GaussianNaiveBayes().fit(converted(X), y, weights)
    assert_close(model.predict_proba(converted(queries)), expected, 1e-7)


@seeded
@given(
    problems(gaps=True),
    st.sampled_from(
        [
            ["d", "c", "b", "a"],
            [2009, 2008, 2007, 1999],
            [10**18 + 1, 10**18, -5, 0],
            [0.5, 0.25, -1e300, 2],
            [1, "1", False, ""],
            list(pd.date_range("2020", periods=4)),
        ]
    ),
)
def test_the_coding_of_categories_does_not_matter(problem, codes):
    X, y, weights, queries = problem
    code = dict(zip([0, 1, 2, 5], codes, strict=True))
    recoded, recoded_queries = ([[code.get(x) for x in row] for row in t] for t in (X, queries))
    assert_close(
        CategoricalNaiveBayes().fit(recoded, y, weights).predict_proba(recoded_queries),
        CategoricalNaiveBayes().fit(X, y, weights).predict_proba(queries),
    )
