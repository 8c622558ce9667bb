"""Read a class list: a simple one, or as Canvas or Moodle exports it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from pathlib import Path

from nbhelpers.course.classroom.senders import CANVAS, MOODLE, Sender
from nbhelpers.output import printable

SIMPLE, MOODLE_GRADEBOOK = "simple", "Moodle's gradebook"
MAX_STUDENTS, MAX_BYTES = 5000, 20_000_000
POINTS_POSSIBLE = "Points Possible"  # the name in the row where Canvas gives each maximum

# For each system: the columns that mark it out, the one with the id, and those with the name.
_LAYOUTS = [
    (CANVAS, {"section"}, "id", ["student"]),
    (CANVAS, {"section"}, "id", ["firstname", "lastname"]),
    (MOODLE, {"grade", "lastmodifiedgrade"}, "identifier", ["fullname"]),
    (MOODLE, {"grade", "lastmodifiedgrade"}, "identifier", ["identifier"]),  # marked blind
    (SIMPLE, set(), "id", ["name"]),
    (MOODLE_GRADEBOOK, set(), "emailaddress", ["firstname", "lastname"]),
    (MOODLE_GRADEBOOK, set(), "emailaddress", ["firstname", "surname"]),
    (SIMPLE, set(), "id", ["firstname", "lastname"]),
]
_OTHER_NAMES = {"emailaddress", "email", "sisuserid", "sisloginid", "idnumber", "username"}
_SHORTENED = re.compile(r"\d[.,]\d+E\+\d+")
_WANTED = (
    "It needs the columns `id` and `name`, or must be Canvas's gradebook export, or Moodle's"
    " grading worksheet or gradebook export, in English."
)


@dataclass(frozen=True, eq=False)
class Student:
    id: str
    name: str
    cells: dict[str, str]  # their row, by column

    def __str__(self) -> str:
        return f"{printable(self.name, 60)} ({printable(self.id, 60)})"

    @property
    def file_stem(self) -> str:
        words = [
            re.findall(r"[^\W_]+", unicodedata.normalize("NFC", x)) for x in [self.id, self.name]
        ]
        return "-".join(filter(None, ["-".join(words[0])[:40], "-".join(words[1])[:25]])).lower()

    def spellings(self) -> Iterator[str]:
        """What a file or folder of theirs may be called. Canvas puts the last name first."""
        words = re.split(r"[\s,]+", self.name)
        yield from ("".join(words[cut:] + words[:cut]) for cut in range(len(words)))
        others = [value for name, value in self.cells.items() if folded(name) in _OTHER_NAMES]
        for value in [self.id, self.file_stem, *others]:
            yield from {value, value.partition("@")[0]}


@dataclass(frozen=True)
class Roster:
    system: str
    students: Sequence[Student]
    points: dict[str, str]  # in Canvas, the maximum in each column

    def called(self, text: str) -> list[Student]:
        """Those whose id, name or login this is, however it is punctuated."""
        return self._by_spelling.get(folded(text), [])

    def named_in(self, path: Sequence[str]) -> list[Student]:
        """Whom the first telling name points to. A small number may only be a week or a group."""
        return next(filter(None, map(self.called, sorted(path, key=_is_small_number))), [])

    def matching(self, sender: Sender) -> list[Student]:
        """Those who may have uploaded a file. Only its own system's roster has its ids."""
        by_id = [x for x in self.called(sender.id) if x.id == sender.id]
        if sender.system == self.system:
            return by_id
        return self.called(sender.name) or ([] if _is_small_number(sender.id) else by_id)

    @cached_property
    def _by_spelling(self) -> dict[str, list[Student]]:
        found: dict[str, list[Student]] = {}
        for student in self.students:
            for spelling in filter(None, set(map(folded, student.spellings()))):
                found.setdefault(spelling, []).append(student)
        return found


def folded(text: str) -> str:
    """Letters and digits alone, without capitals or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _is_small_number(text: str) -> bool:
    return text.isdigit() and len(text) < 3


def read(path: Path) -> Roster:
    from nbhelpers.datasets.table.formats import OLDER, read_source  # which loads pandas

    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path} is not a file of under {MAX_BYTES // 10**6} MB.")
    try:
        return _parse(read_source(path, None, OLDER, None).data.decode())
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{path} cannot be used as a roster. {error}") from None


def _parse(text: str) -> Roster:
    """The header is the first line that, at some separator, has the columns of a known layout."""
    lines = io.StringIO(text).readlines()
    for number, line in enumerate(lines[:10]):
        for separator in ",;\t|":
            header = [x.strip() for x in next(csv.reader([line], delimiter=separator), [])]
            columns = {folded(name): name for name in header}
            for system, marks, key, names in _LAYOUTS:
                if columns.keys() >= {*marks, key, *names}:
                    if twice := [x for x in (key, *names) if [*map(folded, header)].count(x) > 1]:
                        raise ValueError(f"It has two columns called {columns[twice[0]]!r}.")
                    rows = _rows(lines[number + 1 :], separator, header, number + 1)
                    return _roster(system, rows, columns[key], [columns[x] for x in names])
    raise ValueError(_WANTED)


def _rows(
    lines: list[str], separator: str, header: list[str], above: int
) -> Iterator[tuple[int, dict[str, str]]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    width = len([*dropwhile("".__eq__, reversed(header))])
    for row in reader:
        cells = [" ".join(cell.split()) for cell in row]
        if any(cells[width:]):
            raise ValueError(
                f"Line {above + reader.line_num} has more cells than the header. A name with a"
                " comma needs quotes round it."
            )
        if any(cells) and cells[:width] != header[:width]:
            yield above + reader.line_num, dict(zip(header, cells + [""] * width, strict=False))


def _roster(
    system: str, rows: Iterator[tuple[int, dict[str, str]]], key: str, names: list[str]
) -> Roster:
    students: dict[str, Student] = {}
    points: dict[str, str] = {}
    for line, cells in rows:
        name = " ".join(cells[column] for column in names).strip()
        if system == CANVAS and name == POINTS_POSSIBLE:
            points = cells
        if system == CANVAS and (points is cells or not (name or cells[key]) or _is_trial(name)):
            continue
        # Moodle's worksheet says "Participant 12", and its downloads "12".
        student = Student(
            cells[key].split()[-1] if system == MOODLE and cells[key] else cells[key], name, cells
        )
        if not (folded(student.id) and name):
            raise ValueError(f"Line {line} has no {'name' if folded(student.id) else key}.")
        if _SHORTENED.fullmatch(student.id):
            raise ValueError(f"A spreadsheet has shortened the id on line {line} to {student.id}.")
        for same in f"id {student.id.casefold()}", student.file_stem:
            if students.setdefault(same, student) is not student:
                raise ValueError(f"Line {line} repeats {students[same]}. Each needs their own id.")
        if len(students) > 2 * MAX_STUDENTS:
            raise ValueError(f"It has over {MAX_STUDENTS:,} students.")
    if not students:
        raise ValueError("It has no students.")
    return Roster(system, [*dict.fromkeys(students.values())], points)


def _is_trial(name: str) -> bool:
    """Canvas lists the made-up student through whom a teacher views the course."""
    return name in ("Student, Test", "Test Student")
