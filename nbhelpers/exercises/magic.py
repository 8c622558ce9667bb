"""The first line of each exercise cell, `%%exercise id`, which runs the cell and checks it."""

from functools import partial

from IPython import InteractiveShell
from IPython.core.error import UsageError
from IPython.core.interactiveshell import ExecutionResult

from nbhelpers.exercises import exercise
from nbhelpers.exercises.running import RUN_ABOVE, run_and_check, show_markdown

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
    # A comment stands for the first line, so that lines keep the numbers that the editor shows.
    python = shell.transform_cell(f"#\n{code}")
    _kept_in_exercises.update(run_and_check(task, code, python, lambda _code: shell.user_ns))


def _explain_unknown_name(result: ExecutionResult | None) -> None:
    error = result and result.error_in_exec
    if not isinstance(error, NameError):
        return
    if error.name in _kept_in_exercises:
        show_markdown(
            f"**`{error.name}` was set in an exercise cell,** which keeps its names to itself. To "
            "try out your answer, add a line at the end of that cell."
        )
    else:
        show_markdown(
            "**If that name comes from a cell above,** the cell has not run since this notebook "
            f"was opened. {RUN_ABOVE}"
        )
