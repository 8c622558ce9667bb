"""HTML that reads well in both JupyterLab themes, even while a notebook is untrusted."""

import html
import inspect
import os
from typing import Any

import mistune

from nbhelpers.output import say
from nbhelpers.practice.display import links, mathml
from nbhelpers.practice.feedback import HEADINGS, Feedback
from nbhelpers.practice.shell import display_function, running_shell, view_of

GREEN, ORANGE, BLUE, GREY = "0,158,115", "213,94,0", "0,114,178", "128,128,128"

_markdown = mistune.create_markdown(escape=True, plugins=["math", "table"])


def from_markdown(text: str) -> str:
    """Render text that the course wrote. Formulas are left for MathJax."""
    return str(_markdown(inspect.cleandoc(text))).replace("<p>", '<p style="margin:0.3em 0">')


def verbatim(text: str) -> str:
    """Render text that may come from a learner: neither HTML nor formulas are interpreted."""
    return f'<pre style="margin:0.5em 0;white-space:pre-wrap">{html.escape(text)}</pre>'


def panel(title: str, body: str, colour: str) -> str:
    """Put HTML in a tinted box under a plain-text title."""
    return (
        f'<div style="border-left:4px solid rgb({colour});background-color:rgba({colour},0.1);'
        f'padding:0.6em 1em;max-width:52em"><div><strong>{html.escape(title)}</strong></div>'
        f"{body}</div>"
    )


def feedback_html(feedback: Feedback, notice: str = "", below: str = "") -> str:
    """The feedback in its box, above any notice about the progress file."""
    colour = {"passed": GREEN, "failed": ORANGE, "unattempted": GREY}[feedback.status]
    details = verbatim(feedback.details) if feedback.details else ""
    body = from_markdown(feedback.advice) + details + from_markdown(feedback.next_step) + below
    return panel(HEADINGS[feedback.status], body, colour) + (verbatim(notice) if notice else "")


def fold(summary: str, body: str) -> str:
    """HTML that stays out of sight until its summary is clicked."""
    return f'<details><summary style="cursor:pointer">{summary}</summary>{body}</details>'


def for_notebook(page: str) -> str:
    """HTML with formulas and links that work wherever the notebook is open."""
    if not running_shell():
        return page
    if site := os.environ.get(links.SETTING):
        page = links.to_site(page, site)
    return mathml.beside_tex(page)


def show(text: str, rich: dict[str, Any]) -> None:
    """Display `rich`, keyed by MIME type, in a notebook. Anywhere else, print `text`."""
    if display := display_function():
        if "text/html" in rich:
            rich = {**rich, "text/html": for_notebook(rich["text/html"])}
        display({"text/plain": text, **rich}, raw=True)
    else:
        say(text)


def show_live(widget: Any, text: str, still_html: str = "") -> None:
    """Display a widget, with HTML that stands in for it until the cell has been run."""
    still_html = still_html or from_markdown(text)
    show(text, {**view_of(widget), "text/plain": text, "text/html": still_html})
