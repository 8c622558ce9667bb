"""Slides for every section of a lesson, since a plan may ask for any."""

from nbhelpers.course import building, notebooks
from nbhelpers.course.workshop import slides
from nbhelpers.lessons import lessons


def whole_deck(name):
    """As the only lesson of a plan, where each link to another is at its longest."""
    lesson = lessons()[name]
    notebook = building.draft(lesson.id, {name: lesson})
    saved = {cell.id: cell for cell in notebooks.read(name).cells}
    notebook.cells = [x for x in notebook.cells if {"next", "pause"}.isdisjoint(x.metadata.tags)]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = saved[cell.id].outputs
    return slides.deck(notebook, lesson)
