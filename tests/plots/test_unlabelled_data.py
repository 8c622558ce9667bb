import numpy as np
import pandas as pd
import pytest

from nbhelpers.lessons.unlabelled_data.exercises import learn_prior
from nbhelpers.plots import unlabelled_data as plots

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
    picture = plots.gain_by_labels({10: draws + 0.1, 2: draws})
    alone, em = picture.figure.axes[0].lines
    assert list(alone.get_ydata()) == pytest.approx([0.7, 0.8])
    assert list(em.get_ydata()) == pytest.approx([0.6, 0.7])
    assert "2 labels, 0.70 and 0.60, EM ahead in 1 of 2" in picture.alt


def test_a_fall_in_the_likelihood_would_be_reported():
    assert "rises in 1 of 2 rounds" in plots.climb([-9, -5, -6], [0.7, 0.6, 0.6]).alt
