"""Declared classes, priors and settings across batches, merges and Dask."""

import copy
from concurrent.futures import ThreadPoolExecutor
from functools import reduce

import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster

from nbhelpers import ComplementNaiveBayes, GaussianNaiveBayes, MultinomialNaiveBayes
from tests.models.examples import (
    MODELS,
    SMOOTHED,
    assert_close,
    assert_same_model,
    counts,
    every_model,
)

X, y = counts()


@every_model
@pytest.mark.parametrize("priors", [None, [0.2, 0.5, 0.3]])
def test_a_declared_class_has_probability_zero_until_it_is_seen(Model, priors):
    early = y != 1
    model = Model(priors=priors).partial_fit(X[early], y[early], classes=[2, 1, 0])
    expected = Model(priors=priors and [0.4, 0.6]).fit(X[early], y[early])
    assert_close(model.predict_proba(X), np.insert(expected.predict_proba(X), 1, 0, axis=1))
    assert not np.isnan(model.decision_function(X)).any()
    assert_same_model(model.partial_fit(X[~early], y[~early]), Model(priors=priors).fit(X, y), X)


def test_declared_classes_refuse_other_labels_until_the_next_fit():
    model = MultinomialNaiveBayes().partial_fit(X, y, classes=[0, 1, 2])
    for batch in [(X, y + 1), (X[:1], [0], [0, 1])]:
        with pytest.raises(ValueError, match="not among the classes"):
            model.partial_fit(*batch)
    assert model.fit(X, y).partial_fit(X, y + 1).classes_.tolist() == [0, 1, 2, 3]


@every_model
def test_priors_by_label_survive_batches_that_lack_a_class(Model):
    whole = Model(priors=[0.2, 0.5, 0.3]).fit(X, y)
    for priors in ({2: 0.3, 0: 0.2, 1: 0.5}, pd.Series([0.5, 0.3, 0.2], index=[1, 2, 0])):
        parts = [Model(priors=priors).fit(X[y == c], y[y == c]) for c in range(3)]
        assert_same_model(reduce(Model.merge, parts), whole, X)


@every_model
def test_merge_changes_neither_model_and_shares_nothing_that_changes(Model):
    first, second = Model().fit(X[:30], y[:30]), Model().fit(X[30:], y[30:])
    before = copy.deepcopy([first, second])
    first.merge(second).partial_fit(X, y)
    for model, saved in zip([first, second], before, strict=True):
        assert_same_model(model, saved, X)


@pytest.mark.parametrize(
    ("other", "table", "message"),
    [
        (ComplementNaiveBayes(), X, "Cannot merge MultinomialNaiveBayes with Complement"),
        (GaussianNaiveBayes(), X, "Cannot merge MultinomialNaiveBayes with Gaussian"),
        (MultinomialNaiveBayes(alpha=2), X, "different alpha"),
        (MultinomialNaiveBayes(priors=[0.5, 0.25, 0.25]), X, "different priors"),
        (MultinomialNaiveBayes(), X[:, :2], "has 2 features"),
        (MultinomialNaiveBayes(), pd.DataFrame(X, columns=list("edcba")), "reordered"),
    ],
)
def test_mismatched_models_do_not_merge(other, table, message):
    model = MultinomialNaiveBayes().fit(pd.DataFrame(X, columns=list("abcde")), y)
    with pytest.raises(ValueError, match=message):
        model.merge(other.fit(table, y))


@pytest.mark.parametrize("Model", SMOOTHED)
def test_new_settings_wait_for_the_next_batch_and_then_cover_every_row(Model):
    settings = {"alpha": 5, "priors": [0.1, 0.1, 0.8]}
    model = Model().fit(X[:30], y[:30]).set_params(**settings)
    assert_same_model(model, Model().fit(X[:30], y[:30]), X)
    assert_same_model(model.partial_fit(X[30:], y[30:]), Model(**settings).fit(X, y), X)


def test_partitions_fitted_by_two_dask_processes_equal_one_fit():
    table = pd.DataFrame(X).add_prefix("x")
    # The first partition has one class only, and lacks the larger values as categories.
    first = (y == 0) & (X.max(axis=1) < 4)
    partitions = [first, ~first & (y < 2), y == 2]
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    local["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **local) as cluster,
        Client(cluster) as client,
    ):
        workers = list(client.nthreads())
        for Model in MODELS:
            parts = [
                client.submit(Model.fit, Model(), table[rows], y[rows], workers=workers[i % 2])
                for i, rows in enumerate(partitions)
            ]
            merged = client.submit(reduce, Model.merge, parts).result()
            assert_same_model(merged, Model().fit(table, y), X)


@every_model
def test_threads_that_share_a_model_lose_no_rows(Model):
    X, y = counts(rows=10)
    model = Model()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: model.partial_fit(X, y), range(60)))
    assert_same_model(model, Model().fit(X, y, sample_weight=60), X)
