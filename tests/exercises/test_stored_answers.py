"""An answer that was written elsewhere is offered below a cell that lacks it."""

from itertools import count

import pytest

from nbhelpers.exercises import exercise
from nbhelpers.exercises.running import run_and_check
from nbhelpers.practice import progress
from nbhelpers.practice.history import Answer, History

TASK = exercise("first-check")
RIGHT, WRONG = TASK.solved_code(TASK.name), f"{TASK.name} = 7"
OFFER = "Your answer from"


@pytest.fixture
def run(learner_folder, monkeypatch):
    monkeypatch.setattr(progress, "now", count(1_800_000_000).__next__)

    def shown_for(code):
        shown = []
        monkeypatch.setattr("builtins.display", lambda x, raw: shown.append(x), raising=False)
        run_and_check(TASK, code, code, lambda _: {})
        return "".join(bundle["text/plain"] for bundle in shown)

    return shown_for


def test_a_blank_cell_is_offered_the_last_try(run):
    assert OFFER not in run(TASK.stub) + run(WRONG) + run(WRONG)
    assert f"{OFFER} before:\n{WRONG}" in run(TASK.stub)


def test_an_improved_answer_replaces_the_one_that_passed(run, learner_folder):
    run(RIGHT)
    run(better := f"{RIGHT}  # better")
    assert progress.load(learner_folder).answers[TASK.id].code == better


@pytest.mark.parametrize("ending", [RIGHT, "half = 1"], ids=["passing", "taking it up"])
def test_a_merged_answer_is_offered_until_it_is_not_needed(run, learner_folder, ending):
    run(WRONG)
    theirs = History(answers={TASK.id: Answer(progress.now(), "half = 1")})
    progress.merge_into(learner_folder, theirs)
    for code in WRONG, f"{WRONG} + 1", TASK.stub:
        assert f"{OFFER} elsewhere:\nhalf = 1" in run(code)
    assert OFFER not in run(ending) + run(WRONG)
