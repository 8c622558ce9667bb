"""Make a lesson's notebook from its folder, for the whole course or for a part of it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import jinja2
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from nbhelpers.lessons import lessons, load, pace, sources
from nbhelpers.lessons.source import KEY_POINTS, Cell
from nbhelpers.lessons.wording import listed, spelt
from nbhelpers.practice import Lesson

# These are comments in MyST.
SLIDE_BREAK = "% slide\n"
SLIDE_REPEAT = re.compile(r"^% (repeat|preview) (figure|output|table)\n", re.MULTILINE)
FOLD = "<details><summary>Compare your answers</summary>\n\n", "\n\n</details>"
# The same on every machine, so that a rebuild changes only what really changed.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_PAUSE = """\
<div class="alert alert-info">

**A good place to stop.** {recap}

Sitting {number} of {count} takes {span} minutes.{{% if not site %}} If you have closed the \
notebook meanwhile, begin with *Run > Run All Cells*.{{% endif %}}

</div>"""
_LINK = re.compile(r"\[([^\]]*)\]\(lesson:(\w*)#?([\w-]*)\)")
_ELSEWHERE = "(in the full course)"


def notebook(lesson_id: str) -> NotebookNode:
    """The learner's edition of a lesson, before it has been run."""
    return without_slide_breaks(draft(lesson_id, lessons()))


def draft(
    lesson_id: str,
    covered: Mapping[str, Lesson],
    aim: str = "",
    promise: str = "",
    had: Collection[str] = (),
    site: bool = False,
) -> NotebookNode:
    """Every cell of a lesson, worded for a reader who has the `covered` lessons and sections.

    Those that the reader has `had` before are spoken of as known, though no link can lead to them.
    With `site`, it is worded for a page of the website.
    """
    source, writer = sources()[lesson_id], _Writer(lesson_id, covered, aim, promise, had)
    writer.fields["site"] = site
    cells: list[NotebookNode] = []
    numbers: Counter[str] = Counter()
    for cell in source.cells:
        exercise_id = cell.options.get("exercise", "")
        for kind, text, tags in _expanded(cell, load(lesson_id)):
            text = writer.written(text) if kind == "markdown" else text
            if "statement" in tags and not text.startswith("#") and _is_bare_heading(cells[-1]):
                cells[-1].source += f"\n\n{text}"
                continue
            numbers[stem := exercise_id or cell.section or "opening"] += 1
            metadata = {
                "nbhelpers": {"section": cell.section, "exercise": exercise_id},
                "tags": tags,
            }
            new_cell = new_code_cell if kind == "code" else new_markdown_cell
            cells.append(new_cell(text, id=f"{stem}-{numbers[stem]}", metadata=metadata))
    cells[0].source = cells[0].source.replace(source.title, numbered_title(lesson_id), 1)
    return new_notebook(cells=cells, metadata=METADATA)


def without_slide_breaks(notebook: NotebookNode) -> NotebookNode:
    for cell in notebook.cells:
        cell.source = SLIDE_REPEAT.sub("", cell.source.replace(SLIDE_BREAK, ""))
    return notebook


def numbered_title(lesson_id: str) -> str:
    return load(lesson_id).numbered_title


def _expanded(cell: Cell, lesson: Lesson) -> Iterator[tuple[str, str, list[str]]]:
    """The kind, text and tags of each notebook cell that a cell of the source stands for."""
    section = lesson.sections.get(cell.section)
    deeper = ["deeper"] if section and section.deeper else []
    tags = cell.tags + ["section"] * ("section" in cell.options) + deeper
    if exercise_id := cell.options.get("exercise"):
        task = next(task for task in lesson.exercises if task.id == exercise_id)
        repeats = "".join(f"% {tag.replace('-', ' ')}\n" for tag in cell.tags if "repeat-" in tag)
        for kind, text in task.introduction():
            yield kind, text.replace("\n\n", f"\n\n{repeats}", 1), ["statement", *deeper]
        yield "code", task.cell(task.stub), ["exercise", *deeper]
    elif "quiz" in tags:
        yield "code", f'quiz("{lesson.notebook}"{", deeper=True" * bool(deeper)})', tags
    elif section and "pause" in tags:
        sittings = lesson.core.sittings
        place = {"number": section.sitting + 1, "count": len(sittings)}
        span = pace.span(sittings[section.sitting])
        yield "markdown", _PAUSE.format(recap=cell.text, span=span, **place), tags
    else:
        yield cell.kind, cell.text.join(FOLD) if "answers" in tags else cell.text, tags


def _time_alone(lesson: Lesson) -> str:
    first, *later = map(pace.span, lesson.core.sittings)
    if not later:
        return f"{first} minutes"
    total = pace.span(lesson.core.minutes)
    return f"{total} minutes, in {spelt(1 + len(later))} sittings. The first takes {first}"


def _numbered(first: int, last: int) -> list[Lesson]:
    return [load(x.id) for x in sources().values() if first <= x.number <= last]


def _is_bare_heading(cell: NotebookNode) -> bool:
    return "section" in cell.metadata.tags and "\n" not in cell.source


class _Writer:
    """Fills in a lesson's `{{ fields }}` and `lesson:` links."""

    def __init__(
        self, here: str, covered: Mapping[str, Lesson], aim: str, promise: str, had: Collection[str]
    ) -> None:
        self.had = had
        self.here, self.covered = here, {lesson.id: lesson for lesson in covered.values()}
        order, source = list(sources()), sources()[here]
        links = [f"[](lesson:{earlier})" for earlier in source.builds_on]
        later = [x for x in order[order.index(here) + 1 :] if not load(x).optional]
        following, lesson = [*later, order[0]][0], self.covered[here]
        self.jinja = jinja2.Environment(undefined=jinja2.StrictUndefined)
        self.jinja.filters["aim"] = lambda own: aim or own
        self.fields: dict[str, Any] = {
            "minutes": lesson.minutes,
            "time": f"about {lesson.minutes} minutes" if promise else _time_alone(lesson),
            "deeper_time": f"{pace.span(lesson.deeper.minutes)} minutes",
            "builds_on": listed(links) if links else "",
            "next": f"[{numbered_title(following)}](lesson:{following})",
            "promise": promise,
            "mention": self.mention,
            "course": sources().values(),
            "time_of": lambda lesson_id, *sections: sum(map(load(lesson_id).minutes_of, sections)),
            "time_of_key_points": lambda first, last: sum(
                x.minutes_of(KEY_POINTS) for x in _numbered(first, last)
            ),
            "hours_of_lessons": lambda first, last: pace.span(
                sum(x.core.minutes for x in _numbered(first, last)) / 60, step=1
            ),
        }

    def written(self, text: str) -> str:
        if "{{" in text or "{%" in text:
            text = self.jinja.from_string(text).render(self.fields)
        return _LINK.sub(lambda found: self.link(*found.groups()), text)

    def mention(self, lesson_id: str) -> str:
        words = f"lesson {sources()[lesson_id].number}"
        return words if lesson_id in [*self.covered, *self.had] else f"{words} {_ELSEWHERE}"

    def link(self, text: str, lesson_id: str, section_id: str) -> str:
        source = sources()[lesson_id or self.here]
        section = source.sections[section_id] if section_id else None
        text = text or (section.heading if section else source.title)
        lesson = self.covered.get(source.id)
        if lesson is None or (section and section_id not in lesson.sections):
            return text if source.id in self.had else f"{text} {_ELSEWHERE}"
        file = f"{source.notebook}.ipynb" if lesson_id else ""
        return f"[{text}]({file}{f'#{section.anchor}' if section else ''})"
