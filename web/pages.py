"""Write every page as Markdown, for Sphinx: the front page, the lessons and the manual."""

import re
import shutil
from pathlib import Path

from nbhelpers.course.building import numbered_title
from nbhelpers.exercises import exercise
from nbhelpers.lessons import load, pace, sources
from nbhelpers.practice import progress
from nbhelpers.practice.display import markup
from nbhelpers.practice.display.links import to_site
from web.frames import Films
from web.lesson_pages import LessonPage, live
from web.runtime import ROOT
from web.templating import CELLS, render

_SAMPLE = "add-one-by-hand"  # the exercise on the front page
_FIRST_FOR_INTERVIEWS, _FIRST_FOR_PRACTICE = 20, 30  # numbers of notebooks
_LOCAL_LINK = re.compile(r"\]\((?!https?:)([^)#\s]+)")


def write(source: Path, site: Path, films: Films, colab: bool) -> None:
    pages = _manual(source)
    pages["index.md"] = _front_page(list(pages), films)
    pages["progress.md"] = render(
        "progress.md",
        overview=live("practice", "overview", "show_progress()", "Run this cell to see it."),
        practice=sources()["practice"],
        file=progress.FILE_NAME,
    )
    for x in sources().values():
        page = LessonPage(x.id, films.get(x.notebook, {}), site, colab)
        pages[f"{x.notebook}.md"] = page.markdown()
    for name, text in pages.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, encoding="utf-8")


def _manual(source: Path) -> dict[str, str]:
    """The README, and all the pages that it leads to. Other files that they link to are copied."""
    pages, waiting = {}, [ROOT / "README.md"]
    for path in waiting:
        text = re.sub(r"\(notebooks/(\w+)\.ipynb\)", r"(\1.md)", path.read_text(encoding="utf-8"))
        pages[path.relative_to(ROOT).as_posix()] = text
        for file in ((path.parent / link).resolve() for link in _LOCAL_LINK.findall(text)):
            if file.is_file() and file.suffix != ".md":
                (copy := source / file.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, copy)
            elif file.is_file() and file not in waiting:
                waiting.append(file)
    return pages


def _front_page(manual: list[str], films: Films) -> str:
    def between(first: int, end: float) -> list[str]:
        return [x.notebook for x in sources().values() if first <= x.number < end]

    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    contents = {
        "Lessons": between(0, _FIRST_FOR_INTERVIEWS),
        "Keep it up": [*between(_FIRST_FOR_PRACTICE, 100), "progress"],
        "Interviews": between(_FIRST_FOR_INTERVIEWS, _FIRST_FOR_PRACTICE),
        # In the order of the README's table of the manual, which is their last mention there.
        "Manual": ["Install <README>", *sorted(manual[1:], key=readme.rfind)],
    }
    start = sources()["start_here"]
    ((cell, film),) = films[start.notebook].items()
    sample = exercise(_SAMPLE)
    wrong = [round(float(x), 2) for x in sample.mistakes[0].answer]
    return render(
        "index.md",
        course=[x for x in sources().values() if x.number < _FIRST_FOR_PRACTICE],
        title=numbered_title,
        minutes=lambda lesson_id: pace.span(load(lesson_id).core.minutes),
        start=start,
        film=CELLS.film(film, f"frames/{start.notebook}/{cell}"),
        interview=sources()["interview_questions"],
        sample=sample,
        wrong_answer=wrong,
        verdict=to_site(markup.feedback_html(sample.assess(wrong))),
        contents=contents,
    )
