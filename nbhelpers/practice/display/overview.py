"""Progress as a picture: a tile for each skill and question that has been met."""

import html
import re
from collections.abc import Mapping, Sequence

from nbhelpers.practice import Lesson, overview, progress, schedule
from nbhelpers.practice.display import controls, markup
from nbhelpers.practice.items import Item

# A sign as well as a colour, for readers who cannot tell the colours apart.
_LOOKS = {"solid": ("✓", markup.GREEN), "shaky": ("~", markup.BLUE), "due": ("!", markup.ORANGE)}


def show_overview(lessons: Sequence[Lesson], items: Sequence[Item] = ()) -> None:
    """Shown live, so that a saved notebook holds no one's progress."""
    folder = progress.learner_folder()
    history, problem = progress.load_or_explain(folder)
    known = schedule.standings(items, history.records, progress.now())
    links = {lesson.notebook: _link(lesson) for lesson in lessons}
    step = html.escape(overview.next_step(lessons, history.records, known))
    page = (
        markup.panel("", re.sub(r"\d\d_\w+", lambda x: links.get(x[0], x[0]), step), markup.BLUE)
        + picture(known, links)
        + _verbatim_if_any(overview.misses(known))
        + _table(overview.rows(lessons, history.records), links)
        + _verbatim_if_any(overview.offers(folder))
    )
    still = "Run this cell to see what you have done and what comes next."
    markup.show_live(controls.Text(markup.verbatim(problem) if problem else page), still)


def _link(lesson: Lesson) -> str:
    return f'<a href="./{lesson.notebook}.ipynb">{html.escape(lesson.numbered_title)}</a>'


def _verbatim_if_any(text: str) -> str:
    return text and markup.verbatim(text)


def _table(rows: Sequence[Sequence[str]], links: Mapping[str, str]) -> str:
    lines = [("th", "Lesson", "Exercises", "Quiz", "Going deeper")] + [
        ("td", links[notebook] + f" <strong>✓ {done}</strong>" * bool(done), tasks, quiz, further)
        for notebook, tasks, quiz, done, further in rows
    ]
    cells = ([f'<{tag} style="text-align:left">{x}</{tag}>' for x in line] for tag, *line in lines)
    body = "".join(f"<tr>{''.join(line)}</tr>" for line in cells)
    return f'<table style="margin:0.8em 0">{body}</table>'


def picture(known: Sequence[schedule.Standing], links: Mapping[str, str]) -> str:
    if not known:
        return ""
    key = "&emsp;".join(
        f"{_tile(state, state)} {sum(x.state == state for x in known)} {state}" for state in _LOOKS
    )
    rows = []
    for notebook, own in overview.by_lesson(known).items():
        own.sort(key=lambda standing: overview.STATES.index(standing.state))
        tiles = "".join(_tile(x.state, f"{x.item.title} (due {x.due})") for x in own)
        name = f'<div style="flex:0 0 16em">{links.get(notebook, notebook)}</div>'
        rows.append(f'<div style="display:flex;flex-wrap:wrap">{name}<div>{tiles}</div></div>')
    return f'<div style="margin:0.8em 0">{key}</div>{"".join(rows)}'


def _tile(state: str, title: str) -> str:
    sign, colour = _LOOKS[state]
    return (
        f'<span title="{html.escape(title)}" style="display:inline-block;width:1.5em;margin:2px;'
        f"line-height:1.5em;text-align:center;border-radius:3px;border:1px solid rgb({colour});"
        f'background-color:rgba({colour},0.3)">{sign}</span>'
    )
