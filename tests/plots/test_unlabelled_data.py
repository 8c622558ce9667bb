import numpy as np
import pandas as pd
import pytest
from scipy.special import rel_entr

from nbhelpers.lessons.unlabelled_data.exercises import learn_prior
from nbhelpers.plots import unlabelled_data as plots
from tests.plots import marks

GRID = np.linspace(0.01, 0.99, 99)


def after(guess, rounds=1):
    return learn_prior(np.log(plots.LIKELIHOODS), np.array([1 - guess, guess]), rounds)[1]


@pytest.mark.parametrize("guess", [0.04, 0.2, 0.7, 0.96])
def test_the_floor_touches_only_at_the_guess_and_peaks_at_the_m_step(guess):
    floor = np.array([plots.floor(p, guess) for p in GRID])
    gap = np.array([plots.log_likelihood(p) for p in GRID]) - floor
    assert GRID[gap < 1e-9] == pytest.approx([guess])
    assert gap.min() > -1e-9
    assert GRID[floor.argmax()] == pytest.approx(after(guess), abs=0.006)


def test_one_round_draws_the_likelihood_its_floor_the_guess_and_the_floors_top():
    def likelihood(p):
        return 8 * np.log(0.6 - 0.4 * p) + 12 * np.log(0.2 + 0.4 * p)

    def floor(p):
        """The likelihood, less the divergence of the posteriors at p from those at 1/4."""
        jobs = rel_entr(1 / 10, p / (3 - 2 * p)) + rel_entr(9 / 10, 1 - p / (3 - 2 * p))
        war = rel_entr(1 / 2, 3 * p / (1 + 2 * p)) + rel_entr(1 / 2, 1 - 3 * p / (1 + 2 * p))
        return likelihood(p) - 8 * jobs - 12 * war

    lines = marks.legend(marks.panel(plots.one_round(0.25), xlabel="Bush's prior"))
    for name, formula in ("log-likelihood ℓ", likelihood), ("floor F", floor):
        p, height = lines[name].get_data()
        assert height == pytest.approx(formula(p))
    top = (8 / 10 + 12 / 2) / 20
    assert marks.points(lines["current guess"]) == [pytest.approx([0.25, likelihood(0.25)])]
    assert marks.points(lines["top of the floor"]) == [pytest.approx([top, floor(top)])]


def test_the_answers_to_the_slider_questions():
    assert "from 0.10 to 0.16" in plots.one_round(0.1).alt
    assert "from 0.70 to 0.70" in plots.one_round(0.7).alt
    assert max(GRID, key=plots.log_likelihood) == pytest.approx(0.7)
    assert 0 < after(0.66) - 0.66 < 0.01
    assert after(0.1, rounds=200) == pytest.approx(0.7)
    assert {0.1, 0.16, 0.7} <= {
        value for _, value in plots.floor_slider().controls["guess"].options
    }


def test_gains_are_drawn_in_order_of_labels():
    draws = pd.DataFrame({"labels only": [0.6, 0.8], "EM": [0.7, 0.5]})
    picture = plots.gain_by_labels({10: draws + [0.1, 0.15], 2: draws})
    means = marks.legend(marks.panel(picture, ylabel="mean balanced accuracy"))
    assert list(marks.by_x_tick(means["EM"])) == ["2", "10"]
    assert marks.by_x_tick(means["labels only"]) == pytest.approx({"2": 0.7, "10": 0.8})
    assert marks.by_x_tick(means["EM"]) == pytest.approx({"2": 0.6, "10": 0.75})
    axes = marks.panel(picture, ylabel="EM minus labels only")
    gains = {
        marks.only(set(marks.ticks(axes.xaxis, line.get_xdata()))): line.get_ydata()
        for line in marks.dots(axes.lines)
    }
    assert list(gains) == ["2", "10"]
    np.testing.assert_allclose(list(gains.values()), [[0.1, -0.3], [0.15, -0.25]])
    assert marks.level(marks.only(marks.curves(axes.lines))) == 0
    assert "2 labels, 0.70 and 0.60, EM ahead in 1 of 2" in picture.alt


def test_the_climb_is_drawn_from_round_zero_and_a_fall_would_be_reported():
    picture = plots.climb([-9, -5, -6], [0.7, 0.6, 0.6])
    rise = marks.panel(picture, title="The likelihood rises", ylabel="rise in ℓ since round 0")
    accuracy = marks.panel(picture, ylabel="balanced accuracy")
    assert marks.points(marks.only(rise.lines)) == [[0, 0], [1, 4], [2, 3]]
    assert marks.points(marks.only(accuracy.lines)) == [[0, 0.7], [1, 0.6], [2, 0.6]]
    assert "rises in 1 of 2 rounds" in picture.alt
