"""A student's paper, as a notebook that needs nothing but Python."""

import json
import re
from typing import Any

from nbhelpers.course.homework.questions import from_secret
from nbhelpers.course.homework.record import Paper
from nbhelpers.output import printable

QUESTION_HEADING = "## Question"
CODE = re.compile(r"paper-[a-z]{12}")
_LETTERS = str.maketrans("0123456789", "ghkmnpqrst")  # so that no digits can pass for an answer

_TOP = """\
# {title}

```text
Name:  {name}
Id:    {id}
Paper: {code}
```

This paper has your own numbers. Each of its {count} questions is worth one mark.

- Replace each `...` with a number, or with a calculation such as `3 / (3 + 10)`. A calculation is \
safer, since nothing gets rounded on the way.
- You can use `+ - * / **`, brackets, `log`, `exp`, `sqrt` and `pi`. Logs are natural.
- You can name the steps on lines above the answer, as in `prior = 3 / 10`.
- Your answers are read, and not run. If you work one out with a loop, an array or a function of \
your own, type in the number that it gives.

Save this file, and hand it in under the same name."""


def code_for(secret: str, student_id: str) -> str:
    return f"paper-{from_secret(secret, f'paper {student_id}')[:12].translate(_LETTERS)}"


def answer_name(number: int) -> str:
    return f"answer_{number}"


def notebook(paper: Paper, title: str) -> bytes:
    top = _TOP.format(
        title=re.sub(r"[\\`*_$<>\[\]#]", r"\\\g<0>", title),
        name=printable(paper.student.name, 100),
        id=printable(paper.student.id, 100),
        code=paper.code,
        count=len(paper.questions),
    )
    cells = [_cell("top", top), _cell("imports", "from math import exp, log, pi, sqrt", [])]
    for number, question in enumerate(paper.questions, start=1):
        cells.append(
            _cell(f"question_{number}", f"{QUESTION_HEADING} {number}\n\n{question.statement}")
        )
        cells.append(_cell(name := answer_name(number), f"{name} = ...", ["exercise"]))
    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "homework": paper.code,  # as well as at the top, since either may be lost
    }
    stored = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(stored, indent=1, ensure_ascii=False).encode(errors="replace")


def _cell(key: str, text: str, tags: list[str] | None = None) -> dict[str, Any]:
    """Text, or code if it is given a list of tags."""
    cell = {"id": key, "source": text.splitlines(keepends=True)}
    if tags is None:
        return cell | {"cell_type": "markdown", "metadata": {"editable": False, "deletable": False}}
    metadata = {"tags": tags, "deletable": False}
    return cell | {
        "cell_type": "code",
        "metadata": metadata,
        "execution_count": None,
        "outputs": [],
    }
