"""The same data gives the same model, in whatever form it arrives."""

import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from threadpoolctl import threadpool_info, threadpool_limits

from nbhelpers import BernoulliNaiveBayes, CategoricalNaiveBayes, MixedNaiveBayes
from nbhelpers.models.engine import blocks, labels, threads
from tests.models.examples import TEXT, assert_close, assert_same_model, counts, every_model


def untidy_csr(X):
    """Store each count as that many entries of 1, out of order, beside explicit zeros."""
    rows = [np.r_[np.repeat(np.arange(len(row)), row)[::-1], 0] for row in X]
    data = np.concatenate([[1] * (len(row) - 1) + [0] for row in rows]).astype(np.int8)
    return sparse.csr_matrix((data, np.concatenate(rows), np.cumsum([0, *map(len, rows)])), X.shape)


FORMS = {
    "list": lambda X: X.tolist(),
    "uint8": lambda X: X.astype(np.uint8),
    "uint64": lambda X: X.astype(np.uint64),
    "float16": lambda X: X.astype(np.float16),
    "long double": lambda X: X.astype(np.longdouble),
    "object": lambda X: X.astype(object),
    "Fortran order": lambda X: np.asfortranarray(X, dtype=float),
    "strided": lambda X: X.repeat(2, axis=1)[:, ::2],
    "masked": np.ma.masked_array,
    "CSR matrix": sparse.csr_matrix,
    "CSC uint8": lambda X: sparse.csc_array(X.astype(np.uint8)),
    "LIL": sparse.lil_array,
    "untidy CSR": untidy_csr,
    "untidy COO": lambda X: untidy_csr(X).tocoo(),
    "frame": lambda X: pd.DataFrame(X, index=range(len(X), 0, -1)).add_prefix("x"),
    "frame of several types": lambda X: pd.DataFrame(X).astype({0: "f4", 1: "u1", 2: "Int64"}),
    "sparse frame": lambda X: pd.DataFrame(X).astype(pd.SparseDtype(int, 0)),
}


@every_model
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_answers_and_is_left_as_it_was(Model, form):
    X, y = counts()
    X[0, 0] = 0
    table, expected = FORMS[form](X), Model().fit(X, y)
    before = pickle.loads(pickle.dumps(table))
    model = Model().fit(table, y)
    assert_same_model(model, expected, X)
    assert_close(model.predict_proba(table), expected.predict_proba(X))
    if sparse.issparse(table):
        table, before = ((t.tocoo().data, *t.tocoo().coords) for t in (table, before))
    np.testing.assert_array_equal(table, before)


@every_model
@pytest.mark.parametrize("form", [np.array, sparse.csr_array])
@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.float16])
def test_small_types_do_not_overflow(Model, form, dtype):
    X, y = counts(rows=2000)
    X = (X * 60).clip(max=127)
    if form is sparse.csr_array and dtype is np.float16:
        dtype = np.float32  # SciPy has no half-precision matrices
    small = form(X.astype(dtype))
    assert_close(Model().fit(small, y).predict_proba(small), Model().fit(X, y).predict_proba(X))


@pytest.mark.parametrize("Model", TEXT)
def test_sparse_text_stays_sparse(Model):
    X = sparse.eye_array(200_000, format="csr")  # 320 GB if dense
    y = np.arange(200_000) % 2
    assert Model().fit(X, y).score(X, y) == 1


@every_model
@pytest.mark.parametrize("form", [np.array, sparse.csr_array, pd.DataFrame])
def test_blocks_and_threads_change_nothing(Model, form, monkeypatch):
    X, y = counts(rows=400, classes=7)
    X, y, weights = X[y.argsort()], np.sort(y), np.arange(400) % 3
    expected = Model().fit(X, y, weights)
    expected_proba = expected.predict_proba(X)
    monkeypatch.setattr(blocks, "BLOCK_CELLS", 64)
    monkeypatch.setattr(labels, "CELLS_PER_CLASS", 32)
    monkeypatch.setattr(threads, "CELLS_WORTH_A_THREAD", 64)
    with threadpool_limits(3):
        model = Model().fit(form(X), y, weights)
        assert_same_model(model, expected, X)
        assert_close(model.predict_proba(form(X)), expected_proba)


@pytest.mark.parametrize("limit", [1, 2])
def test_threads_keep_to_the_limit_and_put_it_back_after_an_error(limit):
    def work(share):
        raise ValueError("in a share")

    with threadpool_limits(limit):
        before = threadpool_info()
        assert len(threads.map_shares(lambda share: share, 10**6, 100)) == limit
        with pytest.raises(ValueError, match="in a share"):
            threads.map_shares(work, 10**6, 100)
        assert threadpool_info() == before


LABELS = {
    "strings": ["b", "a", "b"],
    "booleans": [True, False, True],
    "whole floats": [2.0, -1.0, 2.0],
    "large integers": [2**62 + 1, 2**62, 2**62 + 1],
    "a number beside its name": ["1", 1, "1"],
    "bytes": np.array([b"b", b"a", b"b"]),
    "variable-width strings": np.array(["b", "a", "b"], dtype="T"),
    "string series": pd.Series(["b", "a", "b"], index=[2, 0, 1]),
    "unused category": pd.Series(pd.Categorical(["b", "a", "b"], ["z", "b", "a"])),
    "nullable integers": pd.Series([5, 3, 5], dtype="Int64"),
    "nullable booleans": pd.Series([True, False, True], dtype="boolean"),
    "dates": pd.Series(pd.to_datetime(["2021", "2020", "2021"])),
}


@pytest.mark.parametrize("kind", LABELS)
def test_labels_come_back_as_they_went_in(kind):
    X, y = [[1, 0], [0, 1], [1, 0]], LABELS[kind]
    given = y.tolist() if hasattr(y, "tolist") else y
    stream = BernoulliNaiveBayes().fit(X[:1], y[:1]).partial_fit(X[1:], y[1:])
    for model in (BernoulliNaiveBayes().fit(X, y), stream):
        assert model.classes_.tolist() == [given[1], given[0]]
        assert list(map(repr, model.predict(X).tolist())) == list(map(repr, given))
        assert model.score(X, y) == 1


def test_score_weighs_rows_and_counts_an_unknown_label_as_wrong():
    model = BernoulliNaiveBayes().fit([[1], [0]], ["a", "b"])
    assert model.score([[1], [0], [0]], ["a", "b", "new"], sample_weight=[1, 2, 5]) == 3 / 8


@pytest.mark.parametrize("Model", [BernoulliNaiveBayes, CategoricalNaiveBayes, MixedNaiveBayes])
def test_every_mark_for_a_gap_means_the_same(Model):
    X, y = counts()
    gaps = np.random.default_rng(0).random(X.shape) < 0.2
    with_nan = np.where(gaps, np.nan, X)
    marked = [np.where(gaps, mark, X.astype(object)) for mark in (None, pd.NA, np.nan)]
    for table in [*marked, np.ma.masked_array(X, gaps), pd.DataFrame(with_nan).astype("Int64")]:
        assert_close(
            Model().fit(table, y).predict_proba(table),
            Model().fit(with_nan, y).predict_proba(with_nan),
        )


def test_categories_are_listed_in_order_and_only_if_a_row_has_them():
    X = pd.DataFrame({"size": pd.Categorical(list("sls"), list("sml")), "year": [2009, 2007, 2001]})
    model = CategoricalNaiveBayes().fit(X, [0, 1, 1], sample_weight=[1, 2, 0])
    assert [values.tolist() for values in model.categories_] == [["l", "s"], [2007, 2009]]
    assert model.category_count_[0].tolist() == [[0, 1], [2, 0]]
    assert model.feature_names_in_.tolist() == ["size", "year"]


@pytest.mark.parametrize("unseen", [-1, 1, 3, 0.5, 2**40, 2**63 + 5, -1e300, "1", "zero"])
def test_a_value_near_a_category_is_still_unseen(unseen):
    model = CategoricalNaiveBayes().fit([[0, 0], [2, 2], [2, 2]], [0, 1, 1])
    assert_close(model.predict_proba([[unseen, unseen]]), [[1 / 3, 2 / 3]])


def test_long_codes_in_a_list_are_not_rounded_together_by_a_float_beside_them():
    X = [[10**18, 0.5], [10**18 + 1, 0.5]]
    assert CategoricalNaiveBayes().fit(X, [0, 1]).predict(X).tolist() == [0, 1]


@every_model
@pytest.mark.parametrize("classes", [2, 5, 11])
@pytest.mark.parametrize("features", [7, 100, 250])
def test_a_tie_among_identical_classes_goes_to_the_first(Model, classes, features):
    X, _ = counts(rows=50, features=features)
    model = Model().fit(np.tile(X[:5], (classes, 1)), np.arange(classes).repeat(5))
    for rows in X[:1], X[:3], X:
        assert not model.predict(rows).any()


@pytest.mark.parametrize("classes", [255, 256, 257])
def test_many_classes_and_a_tie_among_them(classes):
    X, y = np.eye(classes), np.arange(classes)
    model = BernoulliNaiveBayes().fit(X, y)
    assert model.predict(X).tolist() == y.tolist()
    assert CategoricalNaiveBayes().fit(y[:, None], y).predict([[-1]]).tolist() == [0]
