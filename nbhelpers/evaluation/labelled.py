"""The table of new rows' labels, in which users' text stays text."""

from typing import Any

import pandas as pd

from nbhelpers.output import without_mathematics
from nbhelpers.spelling import as_cell

WIDEST_CELL = 120  # pandas would cut the reasons short


class Labelled(pd.DataFrame):
    """A DataFrame that a spreadsheet cannot take for formulas, nor a notebook for mathematics."""

    @property
    def _constructor(self) -> type["Labelled"]:
        return Labelled

    def to_csv(self, *arguments: Any, **options: Any) -> Any:
        """Write as pandas does, but with ' before any text that would start a formula."""
        return self._defused().to_csv(*arguments, **options)

    def to_excel(self, *arguments: Any, **options: Any) -> None:
        """Write as pandas does, but with ' before any text that would start a formula."""
        self._defused().to_excel(*arguments, **options)

    def _defused(self) -> pd.DataFrame:
        table = pd.DataFrame(self, copy=False).rename(columns=as_cell)
        if table.index.dtype.kind == "O":
            table = table.rename(index=as_cell)
        return table.apply(lambda cells: cells.map(as_cell) if cells.dtype.kind == "O" else cells)

    def __repr__(self) -> str:
        with pd.option_context("display.max_colwidth", WIDEST_CELL):
            return super().__repr__()

    def _repr_html_(self) -> str | None:
        with pd.option_context("display.max_colwidth", WIDEST_CELL):
            page = super()._repr_html_()
        return page and without_mathematics(page)
