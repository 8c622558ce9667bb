"""The requests that a page makes of Python."""

import json
import re
import textwrap
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from nbhelpers.exercises import exercise
from nbhelpers.exercises.running import run_and_check, show_markdown
from nbhelpers.lessons import lessons, load
from nbhelpers.lessons.wording import listed
from nbhelpers.practice import progress
from nbhelpers.practice.history import Answer, History
from nbhelpers.practice.shell import display_function
from web.browser import screen
from web.browser.variables import Variables

Drafts = dict[str, list[Any]]  # the time and the code in each editor, by the exercise's id

_LACKING = (
    "Only [the notebook](notebooks/{notebook}.ipynb) has {names}. A page lacks the libraries."
)


@cache
def _variables(lesson: str) -> Variables:
    import worker  # what script/worker.js offers

    return Variables(lesson, lambda file: bytes(worker.fetchData(file)))


def respond(request: str) -> str:
    """The result of one of the functions below, and what has changed on the screen. All in JSON."""
    action, arguments = json.loads(request)
    result = _ACTIONS[action](**arguments)
    return json.dumps({"result": result, "changes": screen.changes()})


def check(lesson: str, cell: str, code: str) -> None:
    """An exercise's cell has the exercise's id."""
    task = exercise(cell)
    python = textwrap.dedent(re.sub(r"\A\s*%%exercise.*", "", code))  # as pasted from a notebook
    variables = _variables(lesson)
    with screen.output_of(cell):
        names = run_and_check(task, code, python, variables.read_by)
        if lacking := sorted(variables.lacking(python) - names - {task.name, *task.given()}):
            quoted = listed([f"`{name}`" for name in lacking])
            show_markdown(_LACKING.format(notebook=task.section.notebook, names=quoted))


def run(lesson: str, cell: str, code: str) -> None:
    """Bring a quiz, or anything else that asks questions, to life."""
    with screen.output_of(cell):
        if (value := eval(code, _variables(lesson).read_by(code))) is not None:
            display_function()(value)


def passed(lesson: str) -> list[str]:
    records = _history().records
    return [x.id for x in load(lesson).exercises if x.id in records and records[x.id].passed]


def export(drafts: Drafts) -> str:
    history = _history()
    history.answers |= _written(drafts)
    return history.as_json()


def merge(path: str, name: str, drafts: Drafts) -> dict[str, Any]:
    """Returns a message, and the drafts that are to change."""
    try:
        other = progress.load_other(Path(path), name)
        message = progress.merge_into(Path.cwd(), other)
    except progress.UnreadableProgress as error:
        return {"message": f"{error} Nothing has changed.", "drafts": {}}
    here = _written(drafts)
    joined = {key: _joined(here.get(key), answer) for key, answer in other.answers.items()}
    new = {key: answer[:2] for key, answer in joined.items() if answer != here.get(key)}
    return {"message": f"{message} New answers: {len(new)}.", "drafts": new}


def _written(drafts: Drafts) -> dict[str, Answer]:
    """An editor that has been emptied or reset holds no answer."""
    stubs = {task.id: task.stub for lesson in lessons().values() for task in lesson.exercises}
    answers = {key: Answer(*draft) for key, draft in drafts.items()}
    return {key: x for key, x in answers.items() if x.code.strip() not in ("", stubs.get(key))}


def _joined(here: Answer | None, brought: Answer) -> Answer:
    """The later answer, with the earlier one below it as a comment."""
    if here is None:
        return brought
    if _holds(here, brought):
        return here
    earlier, later = sorted([here, brought], key=lambda answer: answer.time)
    if _holds(later, earlier):
        return later
    comment = textwrap.indent(f"Your earlier answer:\n{earlier.code}", "# ")
    return Answer(later.time, f"{later.code}\n\n{comment}")


def _holds(answer: Answer, other: Answer) -> bool:
    """Whether the other's lines stand in the answer, as they are or as a comment."""
    code = other.code.strip("\n")
    return any(f"\n{x}\n" in f"\n{answer.code}\n" for x in (code, textwrap.indent(code, "# ")))


def _history() -> History:
    return progress.load_or_explain(progress.learner_folder())[0]


def wait() -> None:
    """Ask for nothing, so as to hear of a clock's tick."""


_REQUESTS: list[Callable[..., Any]] = [check, run, passed, export, merge, wait, screen.deliver]
_ACTIONS = {request.__name__: request for request in _REQUESTS}
