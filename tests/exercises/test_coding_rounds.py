import pytest

from nbhelpers.lessons.coding_rounds.exercises import EXERCISES as ROUNDS
from tests.practice.interview.typing_in import failed_lines, typed

every_round = pytest.mark.parametrize("task", ROUNDS, ids=lambda task: task.id)


@every_round
def test_a_solution_is_short_and_states_its_complexity(task):
    assert len([line for line in task.solved_code("").splitlines() if line]) <= 1.5 * task.minutes
    assert "**Complexity.**" in task.explanation and "$O(" in task.explanation
    assert not [x for probe in task.expected for x in probe if x.breakdowns or x.error]


@every_round
def test_a_skeleton_is_not_an_attempt(task):
    class Skeleton:
        def fit(self, X, y): ...

    def unwritten(*_):
        raise NotImplementedError

    assert {task.assess(x).status for x in (..., Skeleton, unwritten)} == {"unattempted"}
    assert "without calling it" in task.assess(object()).advice


@pytest.mark.parametrize(
    "guard",
    [
        "self.variances + 1e-12",
        "self.variances + 1e-3",
        "np.maximum(self.variances, 1e-6)",
        "self.variances + 1e-9 * X.var(axis=0).max()",
        "np.where(self.variances > 0, self.variances, 1)",
        "np.where(self.variances > 0, self.variances, (X.var(0) + 1e-9) / (sizes[:, None] + 1))",
    ],
)
def test_any_reasonable_variance_guard_passes(guard):
    feedback = typed("gaussian", {" + 1e-9": f"\n        self.variances = {guard}"})
    assert feedback.passed, feedback.message


def test_counts_that_survive_a_second_fit_fail():
    stale = "if hasattr(self, 'classes'): return\n        self.classes, sizes ="
    assert failed_lines(typed("bernoulli", {"self.classes, sizes =": stale})) == ["Second fit"]


def test_a_plain_product_is_named_although_it_underflows_in_its_own_way():
    edits = {
        "math.log((self.counts[c][word] + 1) / self.totals[c])": (
            "(self.counts[c][word] + 1) / self.totals[c]"
        ),
        "self.log_prior[c] + sum(logs)": "math.exp(self.log_prior[c]) * math.prod(logs)",
        "math.exp(score - max(scores))": "score",
    }
    assert typed("spam-filter", edits).mistake == "joints underflow"


def test_a_table_the_wrong_way_round_fails_the_basic_case():
    assert failed_lines(typed("multinomial", {"log_theta.T": "log_theta"}))[0] == "Basic case"


def test_raw_counts_are_named_however_the_scores_are_normalised():
    edits = {
        "(X[y == c] > 0)": "X[y == c]",
        "(X > 0)": "X",
        "(X == 0)": "(1 - X)",
        "scaled / scaled.sum(axis=1, keepdims=True)": "np.exp(scores - total(scores))",
    }
    total = "total = lambda scores: np.logaddexp.reduce(scores, axis=1, keepdims=True)"
    assert typed("bernoulli", edits, before=total).mistake == "counts not made binary"
