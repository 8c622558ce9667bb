"""A full disk, a folder that refuses, and a terminal that lacks a letter."""

import errno
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from nbhelpers.course import doctor, flashcards, workspace
from nbhelpers.course.cli import main
from nbhelpers.plots import cheat_sheet
from nbhelpers.practice import progress
from nbhelpers.spelling import as_cell


def record_progress(_folder):
    if notice := progress.record("posterior", True):
        raise OSError(notice)


WRITERS = {
    "notebooks": workspace.prepare,
    "progress": record_progress,
    "flashcards": lambda folder: flashcards.write_deck(folder / "deck.apkg"),
    "cheat sheet": lambda folder: cheat_sheet.save(folder / "sheet.pdf"),
}


def contents(folder):
    return {path.name: data for path in folder.iterdir() if (data := path.read_bytes())}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_full_disk_leaves_nothing_behind_and_blocks_nothing(learner_folder, monkeypatch, writer):
    def fill(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fails():
        with monkeypatch.context() as full, pytest.raises(OSError, match="write .*No space left"):
            full.setattr(os, "fsync", fill)
            WRITERS[writer](learner_folder)

    fails()
    assert contents(learner_folder) == {}
    WRITERS[writer](learner_folder)
    saved = contents(learner_folder)
    assert saved
    if writer != "notebooks":  # which are now all there
        fails()
    assert contents(learner_folder) == saved


def test_a_folder_that_refuses_is_tried_once_and_not_by_tempfile(tmp_path, monkeypatch, capsys):
    """On Windows, `tempfile` takes a refusal for a name in use, and tries again without end."""
    tries, open_path = [], Path.open

    def refuse(path, mode="r", *arguments, **options):
        if path.parent != tmp_path:
            return open_path(path, mode, *arguments, **options)
        tries.append(path)
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "open", refuse)
    monkeypatch.setattr(tempfile, "_get_candidate_names", lambda: pytest.fail("used tempfile"))
    with pytest.raises(doctor._Fault, match="cannot save work .*Permission denied"):
        doctor._writable(tmp_path / "my-course")
    assert main(["workshop", "90-minutes", str(tmp_path / "kit")]) == 1
    assert main(["flashcards", str(tmp_path / "deck.apkg")]) == 1
    assert len(tries) == capsys.readouterr().err.count("Permission denied") + 1 == 3


LESSON = """
from nbhelpers.exercises import exercise
from nbhelpers.plots import cheat_sheet
task = exercise("smooth-by-hand")
task.check([6.5 / 10.5, 0.5 / 10.5]), task.check(task.answer), task.hint(), task.solution()
cheat_sheet.save("Łukasz.pdf")
"""


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["-m", "nbhelpers", "doctor"], "Ready."),
        (["-m", "nbhelpers", "flashcards", "Łukasz.apkg"], "ukasz.apkg"),
        (["-c", LESSON], "Correct"),
    ],
    ids=["doctor", "flashcards", "check"],
)
def test_output_survives_an_encoding_that_lacks_a_letter(tmp_path, arguments, printed):
    (folder := tmp_path / "Łukasz").mkdir()
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert printed in done.stdout.decode("cp1252")


def test_a_spreadsheet_gets_signed_numbers_as_they_are_and_formulas_as_text():
    numbers, formulas = ["-5 km/h", "-1 000", "+3°C", "-$4.50"], ["-1+1", "=1", "@a", "+cmd|x"]
    assert [*map(as_cell, numbers)] == numbers
    assert [*map(as_cell, formulas)] == [f"'{text}" for text in formulas]
