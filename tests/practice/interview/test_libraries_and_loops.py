import pytest
from sklearn.naive_bayes import MultinomialNB

from nbhelpers import MultinomialNaiveBayes
from nbhelpers.exercises import exercise
from tests.practice.interview.typing_in import failed_lines, typed


def test_a_ready_classifier_is_refused_however_it_is_reached():
    class Heir(MultinomialNaiveBayes):
        def __init__(self, alpha):
            self.alpha, self.priors = alpha, None

    for answer in MultinomialNaiveBayes, Heir, lambda alpha: MultinomialNB(alpha=alpha):
        assert "Libraries" in failed_lines(exercise("round-multinomial").assess(answer))


def test_a_ready_softmax_is_refused():
    edit = {"return scaled / scaled.sum(axis=1, keepdims=True)": "return softmax(scores, axis=1)"}
    feedback = typed("predict-proba", edit, before="from scipy.special import softmax")
    assert (failed_lines(feedback), feedback.details) == (
        ["Libraries"],
        "Your code uses: scipy",
    )


def test_a_library_that_is_imported_but_unused_is_no_offence():
    assert typed("spam-filter", before="import pandas as pd").passed


@pytest.mark.parametrize(
    "loop",
    [
        "np.apply_along_axis(np.subtract, 1, X, means) ** 2",
        "np.vectorize(lambda a, b: (a - b) ** 2)(X[:, None, :], means)",
        "np.array(list(map(lambda x: (x - means) ** 2, X)))",
    ],
)
def test_a_hidden_loop_is_not_vectorised(loop):
    feedback = typed("vectorised", {"(X[:, None, :] - means) ** 2": loop})
    assert failed_lines(feedback) == ["Vectorised"]


def test_working_in_blocks_is_vectorised():
    blocks = "np.vstack([X[i : i + 128, None, :] - means for i in range(0, len(X), 128)]) ** 2"
    assert typed("vectorised", {"(X[:, None, :] - means) ** 2": blocks}).passed


@pytest.mark.parametrize("show", ["print(X)", "print(f'{X!r}')", "display(X)"])
def test_showing_an_array_is_neither_a_loop_nor_a_library(show):
    edit = {"    squares =": f"    {show}\n    squares ="}
    feedback = typed("vectorised", edit, before="from IPython.display import display")
    assert feedback.passed, feedback.message


def test_another_librarys_housekeeping_is_not_blamed_on_the_answer():
    edit = {"    scaled =": "    Figure()  # as when an old figure is freed\n    scaled ="}
    assert typed("predict-proba", edit, before="from matplotlib.figure import Figure").passed
