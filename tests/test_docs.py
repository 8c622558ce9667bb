"""The README and the manual say what is true."""

import re
from pathlib import Path

import pytest

from scripts.build_notebooks import with_table_of_lessons

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readme_example_prints_what_the_readme_shows(capsys):
    code, shown = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", README, re.DOTALL).groups()
    exec(code, {})
    assert capsys.readouterr().out == shown


def test_the_readmes_table_of_lessons_is_not_stale():
    assert with_table_of_lessons(README) == README, "Run `make notebooks`."
    assert with_table_of_lessons(README.replace("| 10 |", "| 11 |")) == README


def outside_code(page):
    return re.sub(r"(?s)(`+).*?\1", "", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_heading(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", outside_code(page)):
        file, _, anchor = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
