"""The numbers behind the figures of lesson 03, and the answers to its slider questions."""

import numpy as np
import pytest
from scipy.special import expit

from nbhelpers.plots import log_space as plots
from nbhelpers.plots.canvas import BLUE, ORANGE
from tests.plots import marks
from tests.plots.driving import variables


def test_each_joint_falls_by_its_own_powers_of_ten_into_the_zone_of_underflow():
    picture = plots.running_product(np.array([0.1, 0.01]), [np.array([1e-150, 1e-100])] * 5)
    axes = marks.panel(picture, xlabel="words multiplied in")
    words = np.arange(6)
    for name, colour, exponents in (
        ("ham", BLUE, -1 - 150 * words),
        ("spam", ORANGE, -2 - 100 * words),
    ):
        line = marks.only(marks.coloured([marks.legend(axes)[name]], colour))
        assert line.get_xydata() == pytest.approx(np.column_stack([words, exponents]))
    zone = marks.only(axes.patches).get_bbox()
    assert zone.y1 == pytest.approx(-1074 * np.log10(2))
    assert zone.y0 < -751
    assert axes.get_title().startswith("After 4 words")


@pytest.mark.parametrize(
    ("name", "values", "even", "title"),
    [
        ("log-odds of spam", np.log([1 / 3, 2, 4, 1]), 0, "1.4"),
        ("P(spam)", [1 / 4, 2 / 3, 4 / 5, 1 / 2], 0.5, "0.800"),
    ],
)
def test_each_panel_follows_the_whole_message_and_marks_the_words_read(name, values, even, title):
    factors = list(np.array([[0.1, 0.6], [0.2, 0.4], [0.4, 0.1]]))
    axes = marks.panel(plots.message_length(np.array([0.75, 0.25]), factors, 2), ylabel=name)
    undecided, whole, read = axes.lines
    expected = np.column_stack([range(4), values])
    assert marks.level(undecided) == even
    assert whole.get_xydata() == pytest.approx(expected)
    assert read.get_xydata() == pytest.approx(expected[:3])
    assert read.get_markevery() == [2]
    assert axes.get_title() == f"{name} = {title}"


def test_the_long_message_saturates_after_eight_words():
    lesson = variables("03_log_space", "running_product")
    factors = lesson["factors"](lesson["message"])
    log_odds = np.diff(plots.running_scores(lesson["prior"], factors)).ravel()
    assert np.flatnonzero(expit(log_odds).round(3) < 1).max() + 1 == 8
    assert (np.diff(log_odds) < 0).any()
