"""Categories that are missing, disguised as another type, or too many to count."""

import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from nbhelpers import (
    BernoulliNaiveBayes,
    CategoricalNaiveBayes,
    MixedNaiveBayes,
    MultinomialNaiveBayes,
)
from nbhelpers.models.engine import columns
from tests.models.examples import assert_close, split


@pytest.mark.parametrize(
    ("Model", "common", "rare"),
    [(CategoricalNaiveBayes, "x", "z"), (MixedNaiveBayes, "x", "z"), (BernoulliNaiveBayes, 0, 1)],
)
def test_a_class_with_only_gaps_gets_no_evidence_from_the_column(Model, common, rare):
    model = Model().fit(*split([common] * 99 + [rare], [None] * 100))
    assert_close(model.predict_proba([[rare], [common]]), [[0.5, 0.5]] * 2)


DAYS = ["2020-01-01", "2021-06-30"]
DISGUISES = [
    (["02134", "90210"], [2134, 90210]),
    (["02134", "90210"], [2134.0, 90210.0]),
    ([2134, 90210], ["02134", " 90210"]),
    (["False", "True"], [False, True]),
    ([False, True], ["FALSE", "true"]),
    (["0.1", "2.50"], [0.1, Decimal("2.5")]),
    ([0.1, 0.7], np.float32([0.1, 0.7])),
    (["10000000000000001", "10000000000000002"], [10**16 + 1, 10**16 + 2]),
    (DAYS, pd.to_datetime(DAYS)),
    (pd.to_datetime(DAYS), [datetime.date.fromisoformat(day) for day in DAYS]),
    ([b"ham", b"spam"], ["ham", "spam"]),
]


@pytest.mark.parametrize(("fitted", "asked"), DISGUISES)
@pytest.mark.parametrize(
    "model", [CategoricalNaiveBayes(), MixedNaiveBayes({"zip": "categorical"})]
)
def test_a_category_is_known_in_another_type(model, fitted, asked):
    model.fit(pd.DataFrame({"zip": fitted}), [0, 1])
    assert_close(model.predict_proba(pd.DataFrame({"zip": asked})), np.array([[2, 1], [1, 2]]) / 3)


def test_texts_that_differ_stay_different_categories():
    model = CategoricalNaiveBayes().fit([["02134"], [7]], [0, 1])
    assert_close(model.predict_proba([["2134"], ["nan"], [8]]), [[0.5, 0.5]] * 3)


def test_a_number_that_could_be_two_categories_is_refused_by_its_columns_name():
    X = pd.DataFrame({"age": [1.5, 2, 4], "zip": ["007", "7", "8"]})
    model = MixedNaiveBayes().fit(X, [0, 1, 1])
    with pytest.raises(ValueError, match="Column 'zip' .* 7 could be '007' or '7'"):
        model.predict(X.assign(zip=7))


def test_labels_of_another_type_are_scored_as_the_same_labels():
    X = [[2, 0], [0, 2]]
    assert MultinomialNaiveBayes().fit(X, [1, 2]).score(X, ["1", "2"]) == 1


@pytest.mark.parametrize("Model", [CategoricalNaiveBayes, MixedNaiveBayes])
def test_a_million_identifiers_and_thousands_of_classes_are_refused(Model):
    rows = np.arange(1_000_000)
    X = pd.DataFrame({"age": rows % 7, "id": pd.Categorical(rows)})
    with pytest.raises(ValueError, match="Column 'id' has at least .* With 5,000 classes"):
        Model().fit(X, rows % 5000)


def test_too_many_columns_for_the_classes_are_refused():
    with pytest.raises(ValueError, match="5,000 classes and 1,048,576 columns"):
        MultinomialNaiveBayes().fit(sparse.eye_array(5000, 2**20), np.arange(5000))


@pytest.mark.parametrize("new_classes", [False, True])
def test_a_stream_that_outgrows_the_limit_is_refused_and_keeps_its_model(monkeypatch, new_classes):
    monkeypatch.setattr(columns, "MOST_CELLS", 10)
    first = pd.DataFrame({"age": [1.0, 2, 3], "id": list("abc")})
    model = MixedNaiveBayes().fit(first, [0, 1, 1])
    with pytest.raises(ValueError, match="Column 'id'"):
        model.partial_fit(first.assign(id=list("def")), [2, 3, 3] if new_classes else [0, 1, 1])
    assert model.class_count_.tolist() == [1, 2]
