"""An answer that was written elsewhere is offered below a cell that lacks it."""

from itertools import count

import pytest

from nbhelpers.exercises import exercise
from nbhelpers.exercises.running import run_and_check
from nbhelpers.practice import progress

TASK = exercise("first-check")
RIGHT, WRONG = TASK.solved_code(TASK.name), f"{TASK.name} = 7"
OFFER = "Your latest answer, from your progress file"


@pytest.fixture
def run(learner_folder, monkeypatch):
    monkeypatch.setattr(progress, "now", count(1_800_000_000).__next__)

    def shown_for(code):
        shown = []
        monkeypatch.setattr("builtins.display", lambda x, raw: shown.append(x), raising=False)
        run_and_check(TASK, code, code, {})
        return "".join(bundle["text/plain"] for bundle in shown)

    return shown_for


def test_a_blank_cell_is_offered_the_last_try(run):
    assert OFFER not in run(TASK.stub) + run(WRONG) + run(WRONG)
    assert f"{OFFER}:\n{WRONG}" in run(TASK.stub)


def test_running_an_old_answer_again_does_not_replace_a_later_one(
    run, learner_folder, tmp_path_factory, monkeypatch
):
    run(WRONG)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv(progress.SETTING, str(other := tmp_path_factory.mktemp("site")))
        run(RIGHT)
    progress.merge_file(learner_folder, other / progress.FILE_NAME, "theirs")
    assert f"{OFFER}:\n{RIGHT}" in run(WRONG)
    assert progress.load(learner_folder).answers[TASK.id].code == RIGHT
