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
from nbhelpers.lessons import load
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
    variables.read_by(task.try_out)
    with screen.output_of(cell):
        names = run_and_check(task, code, python, variables.read_by(python))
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
    history.add_answers({key: Answer(*draft) for key, draft in drafts.items()})
    return history.as_json()


def merge(path: str, name: str, drafts: Drafts) -> dict[str, Any]:
    """Returns a message, and the drafts that are to change."""
    try:
        message = progress.merge_file(Path.cwd(), Path(path), name)
    except progress.UnreadableProgress as error:
        return {"message": f"{error} Nothing has changed.", "drafts": {}}
    newer = {}
    for key, answer in _history().answers.items():
        draft = Answer(*drafts.get(key, (0, "")))
        if answer.time > draft.time and answer.code.strip() != draft.code.strip():
            newer[key] = answer.time, answer.code + _as_comment(draft.code)
    return {"message": f"{message} New answers: {len(newer)}.", "drafts": newer}


def _as_comment(code: str) -> str:
    """An answer that a later one replaces is not lost."""
    return code and "\n\n" + textwrap.indent(f"Before the merge, this held:\n{code}", "# ")


def _history() -> History:
    return progress.load_or_explain(progress.learner_folder())[0]


def wait() -> None:
    """Ask for nothing, so as to hear of a clock's tick."""


_REQUESTS: list[Callable[..., Any]] = [check, run, passed, export, merge, wait, screen.deliver]
_ACTIONS = {request.__name__: request for request in _REQUESTS}
