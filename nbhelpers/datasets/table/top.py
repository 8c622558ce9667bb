"""The first lines of a file, and the ways in which each could be split into cells."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import median
from typing import Any

from nbhelpers.datasets.table.formats import MAX_BYTES, Source
from nbhelpers.spelling import NUMBER

SEPARATORS = "\t;,|"  # of two that fit a file equally well, the earlier is less often mere text
LINES_SEARCHED = 50
SINGLE_QUOTED = re.compile(r"(?:^|[\t;,|]) *'[^']*'(?:[\t;,|]|$)")
DOUBLE_QUOTED = re.compile(r'(?:^|[\t;,|]) *"')
# A tab-separated cell that opens with a quotation mark, yet is not one whole quotation and has
# none of the doubled marks that a program writes when it quotes.
LOOSE_QUOTE = re.compile(r'(?:^|\t) *"(?![^"\t]*+"(?:"|\t|$))')


def tidy_name(name: object) -> str:
    return " ".join(unicodedata.normalize("NFC", str(name)).split())


def quotes_are_text(lines: Iterable[str]) -> bool:
    """Many TSV files never quote: a line is always a row, and a quotation mark is only text."""
    tabs, loose = set(), False
    for line in filter(str.strip, lines):
        tabs.add(line.count("\t"))
        loose = loose or ('"' in line and bool(LOOSE_QUOTE.search(line)))
    return loose and len(tabs) == 1


@dataclass
class Row:
    cells: list[str]  # up to the last one that is not empty
    separator: str
    width: int  # counting the empty cells at the end too
    start: int  # it takes up lines[start:end]
    end: int

    @property
    def shape(self) -> tuple[str, int]:
        return self.separator, len(self.cells) if self.separator == " " else self.width

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Top:
    """The lines among which a table starts."""

    def __init__(self, source: Source) -> None:
        # One cell may hold a whole document; the csv module's default stops at 131,072 characters.
        csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
        self.source, self.separators = source, source.separator or SEPARATORS
        self.lines = list(islice(self.lines_from(0), 2 * LINES_SEARCHED))
        single = sum(bool(SINGLE_QUOTED.search(line)) for line in self.lines if "'" in line)
        double = source.separator or any(
            DOUBLE_QUOTED.search(line) for line in self.lines if '"' in line
        )
        self.quote = "'" if 2 * single >= len(self.lines) and not double else '"'
        self.bare = quotes_are_text(self.lines)

    def lines_from(self, start: int) -> Iterator[str]:
        """Every line of the file from this one on."""
        return islice(io.TextIOWrapper(io.BytesIO(self.source.data), encoding="utf-8"), start, None)

    def dialect(self, separator: str, bare: bool) -> dict[str, Any]:
        """Settings for the csv module. In a `bare` TSV file, quotation marks are only text."""
        quoting = csv.QUOTE_NONE if bare and separator == "\t" else csv.QUOTE_MINIMAL
        return {
            "delimiter": separator,
            "quotechar": self.quote,
            "quoting": quoting,
            "skipinitialspace": True,
        }

    def row(self, start: int, separator: str) -> Row:
        reader = csv.reader(
            self.lines[start : start + LINES_SEARCHED], **self.dialect(separator, self.bare)
        )
        cells = [tidy_name(cell) for cell in next(reader, [])]
        width = len(cells)
        while cells and not cells[-1]:
            cells.pop()
        return Row(cells, separator, width, start, start + reader.line_num)

    def rows(self, separators: str) -> Iterator[Row]:
        """Each line as each separator would split it."""
        for start, line in enumerate(self.lines[:LINES_SEARCHED]):
            for separator in separators:
                if separator in line or self.quote in line:
                    yield self.row(start, separator)

    def columns_below(self, start: int, first: Row) -> list[tuple[str, ...]]:
        """A sample of each column, from line `start` on: 200 rows, or fewer of a wide table."""
        width = len(first.cells)
        reader = csv.reader(self.lines_from(start), **self.dialect(first.separator, self.bare))
        rows = islice(reader, min(200, 20 + 20_000 // (width + 1)))
        full = [row[:width] for row in rows if len(row) >= width]
        return list(zip(*full, strict=True)) or [()] * width

    def first_row(self) -> Row:
        """The first row of the shape that most lines have. Spaces separate as a last resort."""
        if self.source.named:
            return self.row(0, ",")
        n_lines = sum(not line.isspace() for line in self.lines[:LINES_SEARCHED])
        for separators, least in (self.separators, 1), (" ", max(2, 0.9 * n_lines)):
            rows = [row for row in self.rows(separators) if row.filled > 1]
            rows.sort(key=lambda row: separators.index(row.separator))
            shapes = Counter(row.shape for row in rows)
            if shapes and max(shapes.values()) >= least:
                alike = [row for row in rows if row.shape == shapes.most_common(1)[0][0]]
                half = median(row.filled for row in alike) / 2  # a title is padded with empty cells
                return self.top_of(
                    next(
                        row
                        for row in alike
                        if row.filled > half or any(map(NUMBER.fullmatch, row.cells))
                    )
                )
        return self.row(next((i for i, line in enumerate(self.lines) if line.strip()), 0), ",")

    def columns_in_use(self, first: Row) -> int:
        """How many columns a table has, leaving out those at its right that seem to be empty."""
        return max(len(row.cells) for row in self.rows(first.separator) if row.shape == first.shape)

    def top_of(self, row: Row) -> Row:
        """The highest row that seems to belong to the same table, and not to its title."""
        top, spaced = row, row.separator + " "
        for start in reversed(range(row.start)):
            above = self.row(start, row.separator)
            if not above.cells:
                break
            is_prose = spaced in self.lines[start] and spaced not in self.lines[row.start]
            if above.filled >= row.filled and above.end <= row.start and not is_prose:
                top = above
        return top
