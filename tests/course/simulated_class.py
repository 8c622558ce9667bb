"""A made-up class, which answers its papers as people do, and hands them in."""

import csv
import io
import json
import zipfile
from unittest import mock

from nbhelpers.course.cli import main
from nbhelpers.course.homework import record

NAMES = [
    ("Ada", "Lovelace"),
    ("Łukasz", "Żółć"),
    ("明", "王"),
    ("Seán", "O'Brien-Smith"),
    ("=1+1", "<script>$x$</script>"),
    ("Sam", "Lee"),
    ("Sam", "Lee"),
    *[(f"Given{letter}", f"Family{letter}") for letter in "abcdefg"],
]
SYSTEMS = ["simple", "canvas", "worksheet", "gradebook"]


def roster_rows(system, names=NAMES):
    people = [(1001 + n, first, last, f"s{n}@example.edu") for n, (first, last) in enumerate(names)]
    if system == "simple":
        return [["id", "name"], *([key, f"{first} {last}"] for key, first, last, _ in people)]
    if system == "canvas":
        return [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (7)", "Final Score"],
            ["", "", "", "", "", "Manual Posting", ""],
            ["    Points Possible", "", "", "", "", "50.00", "(read only)"],
            *([f"{y}, {x}", key, f"0{key}", mail, "A", 41, 82] for key, x, y, mail in people),
            ["Student, Test", 9999, "", "f00", "A", "", ""],
        ]
    if system == "worksheet":
        return [
            ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade"]
            + ["Grade can be changed", "Last modified (grade)", "Feedback comments"],
            *(
                [f"Participant {key}", f"{x} {y}", mail, "", "", "100.00", "Yes", "-", "Old"]
                for key, x, y, mail in people
            ),
        ]
    return [
        ["First name", "Last name", "ID number", "Institution", "Email address", "Course total"],
        *([first, last, "", "", mail, "-"] for _, first, last, mail in people),
    ]


def as_csv(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class Class:
    def __init__(
        self, folder, system="simple", names=NAMES, asked=("--lessons", "1,5,6"), secret="a1b2c3d4"
    ):
        self.system, self.names, self.asked = system, names, asked
        self.folder, self.hw, self.roster = folder, folder / "hw", folder / "roster.csv"
        self.roster.write_bytes(as_csv(roster_rows(system, names)).encode("utf-8-sig"))
        with mock.patch("secrets.token_hex", return_value=secret):
            assert self.set() == 0
        self.papers = record.load(self.hw).papers

    def set(self, *options):
        return main(["homework", str(self.roster), str(self.hw), *self.asked, *options])

    def file_name(self, who):
        return f"{self.papers[who].student.file_stem}.ipynb"

    def answered(self, who, answers):
        """Student number `who`'s notebook, with each `...` replaced in turn."""
        notebook = json.loads((self.hw / "papers" / self.file_name(who)).read_bytes())
        cells = [x for x in notebook["cells"] if "exercise" in x["metadata"].get("tags", [])]
        for cell, answer in zip(cells, answers, strict=False):
            cell["source"] = "".join(cell["source"]).replace("...", str(answer))
        return json.dumps(notebook).encode()

    def scoring(self, who, score):
        """Right on the first `score` questions, and with a known mistake on each of the rest."""
        questions = self.papers[who].questions
        answers = [x.answer if n < score else x.mistakes[0][1] for n, x in enumerate(questions)]
        return self.answered(who, answers)

    def uploaded(self, who, name=None, late=False, number=5001):
        """The path that the system gives to a file in its download."""
        (first, last), name = self.names[who], name or self.file_name(who)
        if self.system == "canvas":
            letters = "".join(filter(str.isalnum, last + first)).lower()
            return f"{letters}_{'LATE_' * late}{1001 + who}_{number}_{name}"
        if self.system == "simple":
            return name
        person = f"{first} {last}".translate(str.maketrans("", "", "<>/'"))
        return f"{person}_{1001 + who}_assignsubmission_file/{name}"

    def mark(self, files):
        (self.folder / "submissions.zip").write_bytes(zipped(files))
        return main(["mark", str(self.hw), str(self.folder / "submissions.zip")])

    def scores(self):
        return [int(row[2]) if row[2] else None for row in read_csv(self.hw / "marks.csv")[1:]]

    def notes(self, who):
        return read_csv(self.hw / "marks.csv")[1 + who][-1]

    def feedback(self, who):
        (path,) = self.hw.glob(f"feedback/*{self.papers[who].student.file_stem}.html")
        return path.read_text(encoding="utf-8")
