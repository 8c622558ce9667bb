import pytest

from nbhelpers.exercises import exercise
from nbhelpers.practice.display.markup import feedback_html
from tests.practice.interview.typing_in import failed_lines, typed


def test_right_labels_with_wrong_probabilities_fail():
    feedback = typed("multinomial", {"scores = self.scores(X)": "scores = 2 * self.scores(X)"})
    assert failed_lines(feedback)[0] == "Basic case"


def test_the_first_of_two_mistakes_is_named_and_both_are_scored():
    winner = "self.scores(X).argmax(axis=1)"
    feedback = typed("gaussian", {f"self.classes[{winner}]": winner, " + 1e-9": ""})
    assert failed_lines(feedback) == ["Labels", "Zero variance"]
    assert feedback.mistake == "position for label"


def test_an_exception_is_shown_at_the_learners_line_as_text():
    feedback = typed("multinomial", {"np.log(sizes / len(y))": "float('<b>')"})
    assert "in fit:\n    self.log_prior = float('<b>')" in feedback.details
    assert "<b>" not in feedback_html(feedback)


def test_an_interrupt_gets_through():
    def endless(scores):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        exercise("round-predict-proba").assess(endless)


def test_only_the_failing_input_shows_what_it_printed(capsys):
    shift = "scores - scores.max(axis=1, keepdims=True)"
    feedback = typed("predict-proba", {shift: "print('<b>', scores[0, 0]) or scores"})
    assert feedback.details.endswith("your code printed:\n<b> -1000.0")
    assert "<b>" not in feedback_html(feedback)
    assert capsys.readouterr().out == ""


def test_a_method_that_is_right_is_left_out_of_the_comparison():
    feedback = typed("multinomial", {"scores = self.scores(X)": "scores = 2 * self.scores(X)"})
    assert "predict_proba:" in feedback.details and "predict:" not in feedback.details


@pytest.mark.parametrize(
    ("result", "advice"), [("scores", "look like logs"), ("scaled", "must add up to 1")]
)
def test_rows_that_are_not_probabilities_are_called_so(result, advice):
    edit = {"scaled / scaled.sum(axis=1, keepdims=True)": result}
    assert advice in typed("categorical", edit).advice


def test_nan_is_not_called_a_wrong_shape():
    edit = {" + 1e-9": " + 1e-9 * (sizes[:, None] - 1)"}
    assert "holds `nan`" in typed("gaussian", edit).advice
