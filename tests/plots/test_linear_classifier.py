"""The numbers behind the figures of lesson 10, and the answers to its slider questions."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import logit
from sklearn.datasets import load_breast_cancer, load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression

from nbhelpers import GaussianNaiveBayes
from nbhelpers.course import notebooks
from nbhelpers.plots import linear_classifier as plots
from tests.plots import marks

IRIS = load_iris()
X, y = IRIS.data[60:, [0, 2]], IRIS.target[60:] - 1  # unequal classes, so that the prior matters


@pytest.fixture(scope="module")
def lesson():
    """The functions that the notebook defines."""
    names = {}
    wanted = ("import numpy", "def naive_bayes", "def fit_bells", "def logistic", "def race")
    for cell in notebooks.read("10_linear_classifier").cells:
        if cell.cell_type == "code" and any(text in cell.source for text in wanted):
            exec(cell.source, names)
    return names


@pytest.fixture(scope="module")
def errors(lesson):
    rivals = {"Naive Bayes": lesson["naive_bayes"], "logistic": lesson["logistic"]}
    return lesson["race"](*load_breast_cancer(return_X_y=True), rivals, [10, 20, 50, 100, 400], 100)


def log_odds(bells, rows):
    (_, first), (prior, second) = bells
    return logit(prior) + second.logpdf(rows) - first.logpdf(rows)


def test_the_bells_are_the_models_that_they_are_named_after(lesson):
    def z(shared, naive):
        return log_odds(lesson["fit_bells"](X, y, shared, naive), X)

    weights, intercept = lesson["naive_bayes"](X, y)
    lda = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
    assert z(True, True) == pytest.approx(intercept + X @ weights, abs=1e-6)
    assert z(False, True) == pytest.approx(GaussianNaiveBayes().fit(X, y).decision_function(X))
    assert z(True, False) == pytest.approx(lda.decision_function(X))


def test_each_panel_draws_its_own_boundary_and_rings(lesson):
    titles = {
        (True, True): "Naive Bayes, shared spread: 71 of 90",
        (False, True): "Naive Bayes, separate spreads: 72 of 90",
        (True, False): "LDA: tilted, shared spread: 73 of 90",
        (False, False): "QDA: tilted, separate spreads: 74 of 90",
    }
    models = {choice: lesson["fit_bells"](X, y, *choice) for choice in titles}
    picture = plots.gaussian_family(X, y, models, dict(zip(titles, range(71, 75), strict=True)))
    corner = marks.panel(picture, title=titles[True, False])
    assert (corner.get_xlabel(), corner.get_ylabel()) == ("sepal length (cm)", "petal length (cm)")
    for choice, bells in models.items():
        axes = marks.panel(picture, title=titles[choice])
        boundary = axes.collections[0].get_paths()[0].vertices
        assert abs(log_odds(bells, boundary)).max() < 0.01
        for c, name in enumerate(["versicolor", "virginica"]):
            flowers, (_, bell) = marks.legend(axes)[name], bells[c]
            assert flowers.get_xydata() == pytest.approx(X[y == c])
            ring = marks.only(marks.coloured(marks.curves(axes.lines), flowers.get_color()))
            assert np.allclose(bell.logpdf(bell.mean) - bell.logpdf(ring.get_xydata()), 2**2 / 2)


@pytest.mark.parametrize("C", [1, 10_000])
@pytest.mark.parametrize("every", [50, 10, 1])
def test_the_lessons_newton_climb_reaches_the_top_that_scikit_learn_finds(lesson, C, every):
    rows, labels = (part[::every] for part in load_breast_cancer(return_X_y=True))
    rows = (rows - rows.mean(axis=0)) / rows.std(axis=0)
    model = LogisticRegression(solver="newton-cholesky", tol=1e-12)
    model.fit(rows, labels, sample_weight=np.full(len(rows), C))  # the same as a weaker penalty
    weights, intercept = lesson["logistic"](rows, labels, C)
    assert [*weights, intercept] == pytest.approx([*model.coef_[0], *model.intercept_], abs=1e-3)


def test_the_learning_curves_cross(errors):
    containers = plots.learning_curves(errors).figure.axes[0].containers
    bayes, logistic = (bars.lines[0].get_ydata() for bars in containers)
    assert bayes[0] == pytest.approx(errors.loc[10, "Naive Bayes"].mean())
    assert bayes[0] < logistic[0]
    assert all(bayes[2:] > logistic[2:])


def test_no_size_has_the_same_winner_on_every_split(errors):
    assert "wins 69 splits and loses 30" in plots.split_by_split(errors, 10).alt
    assert "wins 16 splits" in plots.split_by_split(errors, 400).alt
    lead = errors.loc[10, "logistic"] - errors.loc[10, "Naive Bayes"]
    assert lead.max() > -2 * lead.min()


def test_logistic_regression_wins_clearly_from_fifty_rows(errors):
    share = (errors["logistic"] < errors["Naive Bayes"]).groupby(level=0).mean()
    assert share[20] == pytest.approx(0.5, abs=0.05)
    assert share[[50, 100, 400]].tolist() == pytest.approx([0.75] * 3, abs=0.05)


def test_the_sigmoid_undoes_the_log_odds_and_its_dots_are_labelled_with_their_heights():
    axes = marks.panel(plots.sigmoid(), xlabel="z, the log-odds", ylabel="p")
    z, p = marks.only(marks.curves(axes.lines)).get_data()
    assert np.log(p / (1 - p)) == pytest.approx(z)
    heights = {-4: 0.02, -2: 0.12, 0: 0.5, 2: 0.88, 4: 0.98}
    dots = dict(marks.only(marks.points(dot)) for dot in marks.dots(axes.lines))
    assert dots == pytest.approx(heights, abs=0.005)
    assert {round(x): float(text) for text, (x, _) in marks.written(axes).items()} == heights


TWO_SPLITS = pd.DataFrame(
    {"Naive Bayes": [0.2, 0.3, 0.16, 0.2], "logistic": [0.3, 0.5, 0.04, 0.1]},
    index=pd.MultiIndex.from_product([[10, 40], [0, 1]]),
)


@pytest.mark.parametrize("name", TWO_SPLITS)
def test_a_learning_curve_is_the_mean_with_two_standard_errors_either_side(name):
    axes = marks.panel(plots.learning_curves(TWO_SPLITS), xlabel="training rows")
    curve, _, (bars,) = marks.legend(axes)[name]
    low, high = TWO_SPLITS[name].to_numpy().reshape(2, 2).T
    small, large = means = (low + high) / 2
    assert marks.by_x_tick(curve) == pytest.approx({"10": small, "40": large})
    margins = high - low  # the standard error of two values is half their difference
    ends = np.array(bars.get_segments())[:, :, 1]
    assert ends == pytest.approx(np.column_stack([means - margins, means + margins]))


def test_a_split_that_naive_bayes_wins_lies_on_its_side_of_the_diagonal():
    picture = plots.split_by_split(TWO_SPLITS, 10)
    axes = marks.panel(
        picture, xlabel="error of Naive Bayes", ylabel="error of logistic regression"
    )
    assert marks.points(marks.only(marks.dots(axes.lines))) == [[0.2, 0.3], [0.3, 0.5]]
    assert all(x == y for x, y in marks.points(marks.only(marks.curves(axes.lines))))
    above = {text: y > x for text, (x, y) in marks.written(axes).items()}
    assert above == {"Naive Bayes wins": True, "logistic regression wins": False}
