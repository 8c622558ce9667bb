"""What the built files hold."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from nbhelpers.lessons import lessons
from web.lesson_pages import is_in_page
from web.runtime import ROOT

pytestmark = pytest.mark.site


@cache
def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@cache
def ids_in(path):
    return [tag["id"] for tag in read(path).find_all(id=True)]


def pages(site):
    return sorted(site.folder.rglob("*.html"))


def test_every_link_and_file_is_there_and_nothing_loads_from_elsewhere(site):
    for page in pages(site):
        for tag in read(page).select("[href], [src]"):
            target = urlsplit(tag.get("href") or tag.get("src") or "")
            if target.scheme:
                assert tag.name == "a" and target.scheme == "https", (page.name, tag)
                continue
            assert not target.netloc and not target.path.startswith("/"), (page.name, tag)
            file = (page.parent / unquote(target.path)).resolve() if target.path else page
            assert file.is_file(), (page.name, tag)
            assert not target.fragment or unquote(target.fragment) in ids_in(file), (page.name, tag)


def test_no_page_has_an_id_twice_or_names_this_machine(site):
    for page in pages(site):
        assert len(set(ids_in(page))) == len(ids_in(page)), page.name
    for name in ["searchindex.js", "script/worker.js", "script/page.js", "index.html"]:
        assert str(ROOT) not in (site.folder / name).read_text(encoding="utf-8")


def test_the_whole_manual_is_there(site):
    for path in (ROOT / "docs").glob("*.md"):
        assert read(site.folder / "index.html").select(f'a[href="docs/{path.stem}.html"]'), path


@pytest.mark.parametrize("lesson", lessons().values(), ids=lambda lesson: lesson.id)
def test_a_lesson_has_its_sections_exercises_and_formulas(site, lesson):
    page = site.folder / f"{lesson.notebook}.html"
    assert {unquote(section.anchor) for section in lesson.sections.values()} <= set(ids_in(page))
    article = BeautifulSoup(str(read(page).article), "html.parser")
    in_page = [task.id for task in lesson.exercises if is_in_page(task)]
    assert [tag["data-cell"] for tag in article.select(".exercise")] == in_page
    notes = [x for x in article.select(".notebook-only") if "scikit-learn" in x.p.text]
    assert len(notes) == len(lesson.exercises) - len(in_page)
    assert all(note.select(f'a[href="notebooks/{lesson.notebook}.ipynb"]') for note in notes)
    assert all(image.get("alt") for image in article.select("img"))

    for tag in article.select(".katex"):
        tag.extract()
    assert all(link.text or link.img for link in article.select("a")), "A formula is no name."
    for tag in article.select("pre, code"):
        tag.extract()
    assert not re.findall(r".{0,20}(?:\\\w|\\\(|\$\$|\$\S+\$|\*\*|\{%|\{\{).{0,20}", article.text)
    assert not re.findall(r"Run All|Run this cell to", article.text)


def test_python_costs_at_most_15_mb_even_from_a_server_that_does_not_compress(site):
    files = [*(site.folder / "python").iterdir(), site.folder / "script" / "worker.js"]
    assert sum(file.stat().st_size for file in files) <= 15_000_000
