"""Every formula in feedback, quizzes and questions can be read with no MathJax."""

import html
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from nbhelpers.exercises import drill, lessons, skills
from nbhelpers.lessons.interview_questions.exercises import QUESTIONS
from nbhelpers.practice.display import markup, mathml
from nbhelpers.practice.display.answers import answer_html


def texts_of(task):
    solution = task.worked_solution()
    return [task.statement, *task.hints, solution, *(x.message for x in task.mistakes)]


def every_page():
    texts = [x for skill in skills() for seed in range(3) for x in texts_of(drill(skill, seed))]
    for lesson in lessons().values():
        texts += [text for task in lesson.exercises for text in texts_of(task)]
        for question in lesson.quiz:
            texts += [question.text, *(f"{x.text}\n\n{x.why}" for x in question.options.values())]
    texts += [question.prompt for question in QUESTIONS]
    return [*map(markup.from_markdown, texts), *map(answer_html, QUESTIONS)]


def test_every_formula_converts_with_no_tex_left_over():
    page = "".join(every_page())
    formulas = re.findall(r"(?s)<math.*?</math>", mathml.beside_tex(page))
    assert len(formulas) == page.count('class="math"') > 500
    for formula in formulas:
        assert not re.search(r"[\\$_&]", "".join(ElementTree.fromstring(formula).itertext()))
    prose = re.sub(r"(?s)<(math|code)\b.*?</\1>", "", mathml.instead_of_tex(page))
    assert not re.findall(r".{0,30}\\.{0,30}", html.unescape(prose))


def test_the_tex_stays_as_it_was_and_a_block_stays_a_block():
    page = markup.from_markdown("If $a < b$ then\n\n$$\\log a$$")
    both = mathml.beside_tex(page)
    assert re.sub(r'<span class="mathml".*?</math></span>|<style>.*', "", both) == page
    assert re.findall(r'<math .*?display="(\w+)"', both) == ["inline", "block"]
    assert "<mo>&#x0003C;</mo>" in both


@pytest.mark.parametrize("text", ["No formula.", "Broken: $x^$", "Code: `$x$`"])
def test_other_text_gets_no_mathml(text):
    assert "<math" not in mathml.beside_tex(markup.from_markdown(text))


def test_outside_a_kernel_nothing_is_converted_or_imported():
    script = """if True:
        import sys
        from nbhelpers.practice.display import markup
        print(markup.for_notebook(markup.from_markdown("$x$")), "latex2mathml" in sys.modules)
    """
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.endswith('<span class="math">\\(x\\)</span></p>\n False\n')
