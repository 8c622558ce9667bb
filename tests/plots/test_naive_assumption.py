"""The numbers behind the figures of lesson 02, and the answers to its slider questions."""

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import same_color

from nbhelpers.plots import naive_assumption as plots
from nbhelpers.plots.canvas import BLUE, ORANGE
from tests.plots import marks
from tests.plots.driving import variables

DAYS = pd.DataFrame(
    [
        ["sunny", "hot", "high", "calm", "no"],
        ["sunny", "hot", "high", "calm", "no"],
        ["rainy", "cool", "high", "gusty", "no"],
        ["rainy", "hot", "normal", "calm", "yes"],
        ["sunny", "cool", "normal", "calm", "yes"],
    ],
    columns=["outlook", "temperature", "humidity", "windy", "play"],
)
TODAY = {"outlook": "sunny", "temperature": "cool", "humidity": "normal", "windy": "gusty"}


def weather_at(axes, x, y):
    return ", ".join(marks.ticks(axes.yaxis, [y]) + marks.ticks(axes.xaxis, [x])).replace("\n", " ")


def test_the_joint_table_fills_the_cells_of_each_classs_days_and_frames_today():
    picture = plots.joint_table(DAYS, TODAY)
    seen = {
        "no": (BLUE, {"sunny, hot, high, calm", "rainy, cool, high, gusty"}),
        "yes": (ORANGE, {"rainy, hot, normal, calm", "sunny, cool, normal, calm"}),
    }
    labelled = marks.panel(picture, ylabel="outlook, temperature", xlabel="humidity, windy")
    for play, (colour, days) in seen.items():
        axes = marks.panel(picture, title=f"play = {play}")
        mesh = marks.only(axes.collections)
        shades = mesh.to_rgba(mesh.get_array())
        filled = [cell for cell in np.ndindex(4, 4) if same_color(shades[cell], colour)]
        assert marks.ticks(axes.xaxis, np.arange(4) + 0.5) == marks.ticks(
            labelled.xaxis, np.arange(4) + 0.5
        )
        assert {weather_at(labelled, x + 0.5, y + 0.5) for y, x in filled} == days
        for today in marks.only(axes.patches).get_center(), marks.written(axes)["today"]:
            assert weather_at(labelled, *today) == "sunny, cool, normal, gusty"
    assert picture.figure.get_suptitle() == "The record fills only 4 of the 32 cells"


@pytest.mark.parametrize(
    ("in_spam", "in_ham", "overall", "after_free"),
    [(0.8, 0.1, 0.45, 65 / 90), (0.3, 0.4, 0.35, 25 / 70), (0.6, 0.6, 0.6, 0.6)],
)
def test_words_are_independent_overall_only_when_they_are_useless(
    in_spam, in_ham, overall, after_free
):
    bars = marks.legend(marks.panel(plots.independence(in_spam, in_ham)))
    before, after = marks.heights(bars["P(prize)"]), marks.heights(bars["P(prize | free)"])
    within = {"within ham": in_ham, "within spam": in_spam}
    assert before == pytest.approx({**within, "all mail": overall})
    assert after == pytest.approx({**within, "all mail": after_free})
    for group, colour in ("within ham", BLUE), ("within spam", ORANGE):
        assert list(marks.heights(marks.coloured(bars["P(prize)"], colour))) == [group]
    assert np.isclose(before["all mail"], after["all mail"]) == (in_spam == in_ham)


def test_each_likelihood_is_a_share_of_its_own_classs_days():
    picture = plots.likelihood_tables(DAYS, TODAY)
    counts = {
        "outlook": ({"rainy": 1, "sunny": 2}, {"rainy": 1, "sunny": 1}),
        "temperature": ({"cool": 1, "hot": 2}, {"cool": 1, "hot": 1}),
        "humidity": ({"high": 3, "normal": 0}, {"high": 0, "normal": 2}),
        "windy": ({"calm": 2, "gusty": 1}, {"calm": 2, "gusty": 0}),
    }
    for feature, (no, yes) in counts.items():
        axes = marks.panel(picture, xlabel=feature)
        for play, own, days in ("no", no, 3), ("yes", yes, 2):
            bars = marks.legend(axes)[play]
            assert marks.heights(bars) == pytest.approx(
                {value: n / days for value, n in own.items()}
            )
            assert marks.bar_labels(bars) == [f"{n}/{days}" for n in own.values()]
        bold = [tick for tick in axes.get_xticklabels() if tick.get_fontweight() == "bold"]
        assert marks.only(bold).get_text() == TODAY[feature]


def test_each_models_accuracy_is_drawn_under_its_own_name():
    picture = plots.naive_against_full({1: (0.7, 0.8), 4: (0.9, 0.65)}, always_ham=0.6)
    lines = marks.legend(marks.panel(picture, xlabel="words used as features"))
    assert marks.by_x_tick(lines["Naive Bayes"]) == {"1": 0.7, "4": 0.9}
    assert marks.by_x_tick(lines["full table"]) == {"1": 0.8, "4": 0.65}
    assert marks.level(lines['always say "ham"']) == 0.6


def test_the_full_table_leads_at_eight_words_and_then_runs_out():
    lesson = variables("02_naive_assumption", 'quiz("')
    (naive_8, full_8), (naive_256, full_256) = lesson["accuracy"][8], lesson["accuracy"][256]
    assert full_256 < naive_8 < full_8 < naive_256
    seen = {row[0] for row in lesson["glued"](lesson["A"])}
    assert np.mean([row[0] not in seen for row in lesson["glued"](lesson["B"])]) > 0.5
