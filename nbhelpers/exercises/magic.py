"""The first line of each exercise cell, `%%exercise id`, which runs the cell and checks it."""

from functools import partial
from typing import Any

from IPython import InteractiveShell
from IPython.core.error import UsageError
from IPython.core.interactiveshell import ExecutionResult
from IPython.display import display

from nbhelpers.exercises import exercise, known_skills
from nbhelpers.practice.cell import ExerciseCell

_RUN_ABOVE = "Click on this cell, choose *Run > Run All Above Selected Cell*, and try again."

_passed: dict[str, Any] = {}  # the learner's right answers, for trying out as a whole
_kept_in_exercises: set[str] = set()  # the names that exercise cells have set


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.register_magic_function(partial(_run_and_check, shell), "cell", "exercise")
    shell.events.register("post_run_cell", _explain_unknown_name)
    shell.user_ns.setdefault("exercise", exercise)  # for `.hint()` and `.solution()`


def _run_and_check(shell: InteractiveShell, line: str, code: str) -> None:
    try:
        task = exercise(line.strip())
    except ValueError as error:
        raise UsageError(error) from None
    own_steps = {x.name: _passed[x.id] for x in task.uses if x.id in _passed}
    cell = ExerciseCell(task, shell.user_ns)
    cell.scope |= own_steps if task.builds_on_own_work else {}
    # A comment stands for the first line, so that lines keep the numbers that the editor shows.
    feedback = cell.assess(shell.transform_cell(f"#\n{code}"), display)
    task.report(feedback)
    if feedback.status != "unattempted":
        _offer_another(task.id)
    _kept_in_exercises.update(cell.names_set)
    _passed.pop(task.id, None)
    if not feedback.passed:
        return
    _passed[task.id] = cell.answer
    if task.try_out:
        cell.scope |= own_steps
        _try_out(cell)


def _offer_another(exercise_id: str) -> None:
    if alike := [skill for skill in known_skills().values() if exercise_id in skill.after]:
        from nbhelpers.practice.display.drilling import offer_another

        offer_another(alike[0])


def _try_out(cell: ExerciseCell) -> None:
    _say(f"**Your code at work:**\n\n```python\n{cell.task.try_out}\n```")
    stopped = cell.run(cell.task.try_out, display)
    if stopped and stopped.details.startswith("NameError"):
        _say(f"That needs the lesson's data. {_RUN_ABOVE}")
    elif stopped:
        _say(f"That did not run, though your answer stands. {stopped.advice}")
        print(stopped.details)


def _explain_unknown_name(result: ExecutionResult | None) -> None:
    error = result and result.error_in_exec
    if not isinstance(error, NameError):
        return
    if error.name in _kept_in_exercises:
        _say(
            f"**`{error.name}` was set in an exercise cell,** which keeps its names to itself. To "
            "try out your answer, add a line at the end of that cell."
        )
    else:
        _say(
            "**If that name comes from a cell above,** the cell has not run since this notebook "
            f"was opened. {_RUN_ABOVE}"
        )


def _say(markdown: str) -> None:
    display({"text/markdown": markdown, "text/plain": markdown}, raw=True)
