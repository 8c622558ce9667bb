import numpy as np

from nbhelpers.exercises import exercise
from nbhelpers.practice.display import markup
from nbhelpers.practice.interview import clock


def test_only_the_button_starts_the_clock_and_the_first_pass_stops_it(monkeypatch):
    task, now, shown = exercise("round-predict-proba"), [0], []
    monkeypatch.setattr(task, "clock", clock.Clock(task.minutes))
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    monkeypatch.setattr(markup, "show_live", lambda box, *_: shown.append(box.children[0]))

    def reading_at(seconds, answer):
        now[0] = seconds
        return task.check(answer).advice

    task.timer()
    assert "Not timed" in reading_at(100, task.answer)
    shown[-1].click()
    assert "1:05 of 8 minutes, 6:55 to spare" in reading_at(165, np.exp)
    task.timer()
    assert "9:00 of 8 minutes, 1:00 over" in reading_at(640, task.answer)
    assert "9:00 of 8 minutes" in reading_at(5000, task.answer)
    shown[-1].click()
    assert "0:02 of 8 minutes" in reading_at(5002, task.answer)
