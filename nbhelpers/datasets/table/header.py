"""Find the names of the columns, and the line on which the rows start."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import median

from nbhelpers.datasets.table.top import LINES_SEARCHED, Row, Top
from nbhelpers.datasets.table.words import GAPS_AMONG_NUMBERS
from nbhelpers.spelling import NUMBER

NAMES_LISTED = 40
NAMES_FOR_TEXT = {"text", "message", "sms", "email", "body", "review", "comment", "content"}
NAMES_FOR_LABEL = {"label", "class", "y", "target", "category", "kind", "type", "outcome"}
GAPS = GAPS_AMONG_NUMBERS | {""}
NO_HEADER = "give the label's position, such as label=0 or label=-1, or pass names=[...]"


@dataclass
class Header:
    names: list[str]
    first: Row  # the table's first row, be it names or data
    is_data: bool = False

    @property
    def end(self) -> int:
        """The line on which the data starts, counting from 0."""
        return self.first.start if self.is_data else self.first.end


def position(name: str, names: Sequence[str]) -> int | None:
    """Where a column is. Capitals matter only between names that differ in nothing else."""
    if name in names:
        return names.index(name)
    folded = [other.casefold() for other in names]
    return folded.index(name.casefold()) if name.casefold() in folded else None


def listing(names: Sequence[str]) -> str:
    shown = ", ".join(repr(name[:60]) for name in names[:NAMES_LISTED] if name)
    return shown + (", ..." if len(names) > NAMES_LISTED else "")


def find_header(top: Top, label: str | int, names: list[str], header: bool | None) -> Header:
    """Find the header by the label's name or, failing that, by the shape of the table."""
    if isinstance(label, str) and not names and header is not False:
        return _by_name(top, label, stated=bool(header))
    row = _require_columns(top.first_row())
    if names and len(names) < len(row.cells):
        raise ValueError(
            f"names has {len(names)} names, but line {row.start + 1} has {len(row.cells)} cells."
        )
    width = len(names) or top.columns_in_use(row)
    place = position(label, names) if isinstance(label, str) else label
    if place is None:
        raise ValueError(f"{label!r} is not among the names. With no header, {NO_HEADER}.")
    if not -width <= place < width:
        raise ValueError(
            f"There is no column at position {label}: the file has {width}, counted from 0."
        )
    if header is None:
        header = _is_header(top, row, place % width, names)
    if header is None:
        raise ValueError(
            f"Line {row.start + 1} could be a header or a row: {listing(row.cells)}. "
            "Pass header=True or header=False."
        )
    if header or names:
        return Header(names or row.cells, row, is_data=not header)
    return Header([f"x{j}" for j in range(width)], row, is_data=True)


def naming_row(top: Top, wanted: Collection[str]) -> Row | None:
    """The first line that has a wanted name beside other cells. Lines above it are a title."""
    for row in top.rows(top.separators):
        if len(row.cells) > 1 and _names_any(row, wanted) and not _is_a_note(top, row, wanted):
            return row
    first = top.first_row()
    return first if _names_any(first, wanted) else None


def _by_name(top: Top, label: str, stated: bool) -> Header:
    row = top.first_row() if top.source.named else naming_row(top, [label])
    if row is None or (place := position(label, row.cells)) is None:
        raise ValueError(
            f"No column is named {label!r}. The columns found are "
            f"{listing(_require_columns(top.first_row()).cells)}. If those are values, {NO_HEADER}."
        )
    _require_columns(row)
    if (above := top.top_of(row)) is not row:
        raise ValueError(
            f"{label!r} is on line {row.start + 1}, but the lines above that look like part of the "
            f"table, whose columns would be {listing(above.cells)}. Give a column's name as the "
            f"label. If there is no header, {NO_HEADER}. If those lines are a title, delete them."
        )
    below = zip(*top.columns_below(row.end, row), strict=True)
    is_a_value = any(
        cells[place].strip() == row.cells[place] and list(cells) != row.cells for cells in below
    )
    if is_a_value and not stated and not _is_header(top, row, place, []):
        raise ValueError(
            f"{label!r} is one of the labels, so line {row.start + 1} may be a row and not a "
            f"header. If the file has no header, pass label={place}. If it has, pass header=True."
        )
    return Header(row.cells, row)


def _is_header(top: Top, row: Row, label: int, names: list[str]) -> bool | None:
    """Compare a first row with those below it. Return None if there is no telling."""
    cells = [cell.casefold() for cell in row.cells]
    if top.source.named or cells in (
        [n.casefold() for n in names],
        list(map(str, range(len(cells)))),
    ):
        return True
    like_names = like_values = like_either = 0
    label_recurs, chance = False, 1.0
    for j, (cell, below) in enumerate(zip(row.cells, top.columns_below(row.end, row), strict=True)):
        uses = Counter(value.strip().casefold() for value in below if value.strip() not in GAPS)
        values, is_number = set(uses), bool(NUMBER.fullmatch(cell))
        if j == label and (cell.casefold() in values or is_number):
            label_recurs = True
        elif cell.casefold() in values or (is_number and not cell.isdigit()):
            like_values += 1
        elif is_number or len(cell.split()) > 3:  # years and questions can be headings too
            like_either += 1
        elif cell not in GAPS:
            above_numbers = bool(values) and all(map(NUMBER.fullmatch, values))
            like_names += above_numbers or cell.casefold() in NAMES_FOR_TEXT
            # A row would be as likely to bring a new value as the others were.
            chance *= (list(uses.values()).count(1) + 1) / (uses.total() + 1)
    if label_recurs or names:
        return like_names > like_values + like_either
    if like_names != like_values:
        return like_names > like_values
    if like_values or like_either:
        return None
    return chance < 0.01 or row.cells[label].casefold() in NAMES_FOR_LABEL or None


def _names_any(row: Row, wanted: Collection[str]) -> bool:
    return not {cell.casefold() for cell in row.cells}.isdisjoint(map(str.casefold, wanted))


def _is_a_note(top: Top, row: Row, wanted: Collection[str]) -> bool:
    """Whether this is a line such as "Target,species", above the wider and real header."""
    lines = list(enumerate(top.lines))[row.end : row.end + LINES_SEARCHED]
    wider = (i for i, line in lines if line.count(row.separator) >= len(row.cells))
    naming = [other for i in wider if _names_any(other := top.row(i, row.separator), wanted)]
    if len(naming) != 1 or len(naming[0].cells) <= len(row.cells):
        return False
    widths = [len(top.row(i, row.separator).cells) for i, _ in lines if i >= naming[0].end]
    return any(widths) and median(filter(None, widths)) > len(row.cells)


def _require_columns(row: Row) -> Row:
    if len(row.cells) < 2:
        raise ValueError(
            f"Only one column was found: {listing(row.cells)}. A table needs a label and at least "
            "one more column, separated by commas, semicolons, tabs, bars or spaces."
        )
    return row
