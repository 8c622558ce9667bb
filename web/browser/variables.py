"""The variables that a notebook would hold, worked out only when some code reads them."""

import ast
import gzip
import io
import pickle
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from typing import Any

from nbhelpers.lessons import load, sources
from nbhelpers.practice.isolation import isolated
from nbhelpers.practice.names import names_borrowed, names_imported, names_set


def names_read(code: str) -> set[str]:
    try:
        return names_borrowed(ast.parse(code))
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # the check will say so
        return set()


class Variables:
    """If a name's cell needs scikit-learn, say, `fetch` may have its value from lesson_data.py."""

    def __init__(self, lesson_id: str, fetch: Callable[[str], bytes] = lambda file: b"") -> None:
        self.lesson_id, self.fetch = lesson_id, fetch
        self.scope: dict[str, Any] = {"__name__": "__main__"}
        self.waiting = [(names_set(x) | names_imported(x), x) for x in _pieces(lesson_id)]
        self.offered = {name for names, _ in self.waiting for name in names}

    def read_by(self, code: str) -> dict[str, Any]:
        self._provide(names_read(code), before=len(self.waiting))
        for name in self.lacking(code):
            if data := self.fetch(f"{self.lesson_id}.{name}.bin"):
                self.scope[name] = pickle.loads(gzip.decompress(data))
        return self.scope

    def lacking(self, code: str) -> set[str]:
        """The lesson's names that the code reads, and that have no value here."""
        return names_read(code) & self.offered - self.scope.keys()

    def _provide(self, names: set[str], before: int) -> None:
        for place, (offered, piece) in enumerate(self.waiting[:before]):
            if names & offered - self.scope.keys():
                offered.clear()  # so that it runs once
                self._provide(names_borrowed(piece), before=place)
                self._run(piece)

    def _run(self, piece: ast.Module) -> None:
        """A cell that fails sets nothing, unless only the line that shows its result failed."""
        known = set(self.scope)
        with redirect_stdout(io.StringIO()), isolated():
            for statement in piece.body:
                try:
                    exec(compile(ast.Module([statement], []), "<lesson>", "exec"), self.scope)
                except (ImportError, NameError):
                    if not (statement is piece.body[-1] and isinstance(statement, ast.Expr)):
                        for name in self.scope.keys() - known:
                            del self.scope[name]
                        return


def _pieces(lesson_id: str) -> Iterator[ast.Module]:
    """Each cell of code. An import stands by itself, since most of a cell's may be missing."""
    cells = [x.text for x in sources()[lesson_id].cells if x.kind == "code"]
    for task in load(lesson_id).exercises:
        cells += [text for kind, text in task.introduction() if kind == "code"]
    for text in cells:
        body = ast.parse("\n".join(x for x in text.splitlines() if not x.startswith("%"))).body
        imports = [x for x in body if isinstance(x, ast.Import | ast.ImportFrom)]
        yield from (ast.Module([x], []) for x in imports)
        yield ast.Module([x for x in body if x not in imports], [])
