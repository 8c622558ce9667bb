"""The data on which a right answer is tried out. A page cannot load or split a data set itself."""

import gzip
import pickle
from pathlib import Path
from typing import Any

import numpy as np

from nbhelpers.lessons import lessons
from web.browser.variables import Variables, names_read


def write(folder: Path) -> None:
    """A file for each variable, which a page fetches only if it cannot work the value out."""
    folder.mkdir()
    for lesson in lessons().values():
        variables = Variables(lesson.id)
        for task in lesson.exercises:
            scope = variables.read_by(task.try_out)
            for name in names_read(task.try_out) & scope.keys():
                if isinstance(scope[name], list | np.ndarray):
                    data = gzip.compress(pickle.dumps(_portable(scope[name])), mtime=0)
                    (folder / f"{lesson.id}.{name}.bin").write_bytes(data)


def _portable(value: Any) -> Any:
    """In a browser, functions such as `np.bincount` refuse integers of 64 bits."""
    is_whole = isinstance(value, np.ndarray) and value.dtype.kind == "i"
    return value.astype(np.int32) if is_whole else value
