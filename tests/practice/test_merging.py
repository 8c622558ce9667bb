"""Joining two progress files."""

import copy
import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbhelpers.course.cli import main
from nbhelpers.practice import progress
from nbhelpers.practice.history import Answer, Goal, History, Mark, Sitting, from_stored
from nbhelpers.practice.merging import merge

MARKS = st.sampled_from([Mark(True), Mark(False, "slip"), Mark(False, None, (1,))])
EVENTS = st.lists(st.tuples(st.sampled_from("abc"), MARKS, st.integers(1, 6)), max_size=6)


def history_of(events):
    history = History()
    for event in events:
        history.add(*event)
    return from_stored(json.loads(history.as_json()))


def events_in(history):
    found = [(x, key) for key, record in history.records.items() for x in record.attempts]
    assert sorted(x.order for x, _ in found) == list(range(1, len(found) + 1))
    return [(key, Mark(*x[2:]), x.time) for x, key in sorted(found)]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(EVENTS, EVENTS, EVENTS)
def test_two_copies_that_went_their_own_ways(shared, here, there):
    """The clock may jump, and one second may hold several attempts."""
    there = [(key, mark, time + 6) for key, mark, time in there]
    history, other = history_of(shared + here), history_of(shared + there)
    assert merge(history, other) == len(there)
    assert events_in(history) == shared + here + there
    totals = [
        {key: (x.passed, x.failures, x.mistakes) for key, x in each.records.items()}
        for each in (history, history_of(shared + here + there))
    ]
    assert totals[0] == totals[1]
    once = history.as_json()
    assert merge(history, other) == 0 and history.as_json() == once
    assert merge(other, history) == len(here)


def test_attempts_interleave_by_time_and_a_goal_keeps_its_place():
    history = history_of([("a", Mark(True), 10), ("a", Mark(True), 30)])
    other = history_of([("b", Mark(True), 20), ("b", Mark(True), 40)])
    history.goal = Goal(date(2030, 1, 1), 1, 30, [], since=2, made=35)
    other.goal = Goal(date(2030, 2, 2), 2, 30, [], since=1, made=36)
    history.mock, other.mock = Sitting(1, 30, ["x"], began=9), Sitting(1, 30, ["y"], began=5)
    history.answers = {"a": Answer(30, "mine"), "b": Answer(1, "old")}
    other.answers = {"a": Answer(2, "old"), "b": Answer(40, "theirs")}
    merge(history, other)
    assert [time for *_, time in events_in(history)] == [10, 20, 30, 40]
    assert (history.goal.level, history.goal.since, history.mock.steps) == (2, 2, ["x"])
    assert [answer.code for answer in history.answers.values()] == ["mine", "theirs"]


def test_the_totals_of_format_1_are_neither_lost_nor_doubled():
    old = {"format": 1, "records": {"a": {"passed": True, "failures": 3, "mistakes": ["slip"]}}}
    history = from_stored(copy.deepcopy(old))
    history.add("a", Mark(False), 5)
    assert merge(history, from_stored(old)) == 0
    assert history.records["a"].failures == 4


@pytest.mark.parametrize("order", [(False, True), (True, False)])
def test_two_files_of_format_1_from_before_and_after_a_pass(order):
    history, other = (
        from_stored({"format": 1, "records": {"a": {"passed": x, "failures": 3}}}) for x in order
    )
    merge(history, other)
    record = history.records["a"]
    assert (record.failures, [x.passed for x in record.attempts]) == (3, [True])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_merges_into_a_folder_that_is_yet_to_be_made(tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "nbhelpers-progress (1).json"
    file.write_text(history_of([("first-check", Mark(True), 5)]).as_json(), encoding=encoding)
    assert main(["progress", "--merge", str(file)]) == 0
    assert progress.read(tmp_path / "my-course")["first-check"].passed


def test_a_file_saved_beside_the_learners_folder_goes_into_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stored = history_of([("first-check", Mark(True), 5)]).as_json()
    (tmp_path / progress.FILE_NAME).write_text(stored, encoding="utf-8")
    assert main(["progress", "--merge", progress.FILE_NAME]) == 0
    assert progress.read(tmp_path / "my-course")["first-check"].passed


@pytest.mark.parametrize("content", [b"", b"[]", b'{"format": 2, "records": {}, "answers": [1]}'])
def test_the_command_refuses_any_other_file(tmp_path, capsys, content):
    (file := tmp_path / "other.json").write_bytes(content)
    assert main(["progress", str(tmp_path), "--merge", str(file)]) == 1
    assert "is not a progress file" in capsys.readouterr().err
    assert not (tmp_path / progress.FILE_NAME).exists()
