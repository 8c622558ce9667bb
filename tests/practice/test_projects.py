import pytest

from nbhelpers.practice import Mistake
from nbhelpers.practice.display.markup import feedback_html
from nbhelpers.practice.projects import ClearTheBar, Verdict


def examine(function):
    result = function(3)
    if result == 0:
        return Verdict(mistake="zero")
    return Verdict(result >= 10, "The bar is 10.", f"<b>{result}</b>")


TASK = ClearTheBar(
    id="large",
    title="large",
    statement="Reach 10.",
    minutes=1,
    answer=lambda x: 4 * x,
    examine=examine,
    mistakes=[Mistake("zero", lambda x: 0, "That is nothing.")],
    hints=[],
    explanation="",
)


def test_any_answer_that_reaches_the_bar_passes():
    statuses = [TASK.assess(lambda x, n=n: x + n).status for n in (6, 7, 99)]
    assert statuses == ["failed", "passed", "passed"]


def test_a_symptom_is_diagnosed():
    feedback = TASK.assess(lambda x: x - 3)
    assert (feedback.mistake, feedback.advice) == ("zero", "That is nothing.")


def test_a_stub_is_unattempted():
    def dots(x): ...

    def raises(x):
        raise NotImplementedError

    assert {TASK.assess(stub).status for stub in (..., dots, raises)} == {"unattempted"}


def test_a_result_in_place_of_the_function_is_explained():
    assert "function itself" in TASK.assess(12).advice


def test_measurements_are_shown_as_text():
    assert "<b>" not in feedback_html(TASK.assess(lambda x: x))


def test_an_exception_is_reported_and_an_interrupt_gets_through():
    def interrupted(x):
        raise KeyboardInterrupt

    assert "ZeroDivisionError" in TASK.assess(lambda x: x / 0).details
    with pytest.raises(KeyboardInterrupt):
        TASK.assess(interrupted)
