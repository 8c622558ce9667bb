"""The verdict on an exercise, with help folded away below it. Unfolding needs no kernel."""

from nbhelpers.output import say
from nbhelpers.practice import Exercise, Feedback, progress
from nbhelpers.practice.display.markup import feedback_html, fold, from_markdown, show, verbatim

_TRY_FIRST = "Still stuck? Put in your best guess and run the cell. The solution is then offered."


def show_verdict(task: Exercise, feedback: Feedback, code: str) -> None:
    """Display feedback, and note the attempt in the progress file."""
    offer = {"failed": "hint", "passed": "solution"}.get(feedback.status)
    command = f"\nFor a {offer}, run `{task.call}.{offer}()`." if offer else ""
    html = feedback_html(feedback, below=folded_help(task, feedback))
    show(feedback.message + command, {"text/html": html})
    if notice := progress.record_feedback(task.id, feedback, task.cells, code):
        say(notice)


def show_stored_answer(task: Exercise, feedback: Feedback, code: str) -> None:
    """Below a cell that has not passed, offer what the learner has written for it elsewhere."""
    history, _ = progress.load_or_explain(progress.learner_folder())
    stored = history.answers.get(task.id)
    if stored is None or stored.code == code:
        return
    if feedback.status == "unattempted" or stored.is_merged:
        summary = f"Your answer from {'elsewhere' if stored.is_merged else 'before'}"
        show(f"{summary}:\n{stored.code}", {"text/html": fold(summary, verbatim(stored.code))})


def folded_help(task: Exercise, feedback: Feedback) -> str:
    """Each hint holds the next one. A notebook that nobody has tried holds no solution."""
    solution = from_markdown(task.worked_solution())
    if feedback.passed:
        return fold("Compare with our solution", solution)
    tried = feedback.status == "failed"
    last = fold("The solution", solution) if tried else from_markdown(_TRY_FIRST)
    return folded_hints(task, last)


def folded_hints(task: Exercise, html: str = "") -> str:
    for number, hint in reversed(list(enumerate(task.hints, start=1))):
        html = fold(f"Hint {number} of {len(task.hints)}", from_markdown(hint) + html)
    return html
