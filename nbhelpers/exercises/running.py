"""Run an exercise cell and show what comes of it, in a notebook or on a page of the site."""

from collections.abc import Callable, Mapping
from typing import Any

from nbhelpers.exercises import known_skills
from nbhelpers.practice import Exercise
from nbhelpers.practice.cell import ExerciseCell
from nbhelpers.practice.display.verdict import show_stored_answer
from nbhelpers.practice.shell import display_function, running_shell

RUN_ABOVE = "Click on this cell, choose *Run > Run All Above Selected Cell*, and try again."

_passed: dict[str, Any] = {}  # the learner's right answers, for trying out as a whole


def run_and_check(
    task: Exercise, typed: str, python: str, variables_for: Callable[[str], Mapping[str, Any]]
) -> set[str]:
    """`python` is the `typed` answer, made ready to run. Returns the names that it has set."""
    own_steps = {x.name: _passed[x.id] for x in task.uses if x.id in _passed}
    cell = ExerciseCell(task, variables_for(python))
    cell.scope |= own_steps if task.builds_on_own_work else {}
    feedback = cell.assess(python, display_function())
    names = cell.names_set
    task.report(feedback, typed.strip("\n"))
    if not feedback.passed:
        show_stored_answer(task, feedback, typed.strip("\n"))
    if feedback.status != "unattempted":
        _offer_another(task.id)
    _passed.pop(task.id, None)
    if feedback.passed:
        _passed[task.id] = cell.answer
        # In place, since the learner's function looks its names up in this very dictionary.
        cell.scope |= {**variables_for(task.try_out), **cell.scope, **own_steps}
        _try_out(cell)
    return names


def _offer_another(exercise_id: str) -> None:
    if alike := [skill for skill in known_skills().values() if exercise_id in skill.after]:
        from nbhelpers.practice.display.drilling import offer_another

        offer_another(alike[0])


def _try_out(cell: ExerciseCell) -> None:
    if not cell.task.try_out:
        return
    show_markdown(f"**Your code at work:**\n\n```python\n{cell.task.try_out}\n```")
    stopped = cell.run(cell.task.try_out, display_function())
    if stopped and stopped.details.startswith(("NameError", "ModuleNotFoundError")):
        file = f"notebooks/{cell.task.section.notebook}.ipynb"  # on the site
        remedy = RUN_ABOVE if running_shell() else f"Try it in [the notebook]({file})."
        show_markdown(f"That needs the lesson's data. {remedy}")
    elif stopped:
        show_markdown(f"That did not run, though your answer stands. {stopped.advice}")
        print(stopped.details)


def show_markdown(text: str) -> None:
    display_function()({"text/markdown": text, "text/plain": text}, raw=True)
