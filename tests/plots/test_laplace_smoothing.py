"""The numbers behind the figures of lesson 06, and the answers to its slider questions."""

import numpy as np
import pandas as pd
import pytest

from nbhelpers.plots import laplace_smoothing as plots
from tests.plots import marks
from tests.plots.driving import last_number, moved


def test_the_bars_are_the_first_classs_shares_before_and_after_smoothing():
    counts = pd.DataFrame([[3, 1, 0], [1, 1, 2]], ["China", "other"], ["Chinese", "Macao", "Tokyo"])
    picture = plots.smoothing(counts, [0.75, 0.25], [1, 0, 1], alpha=4, scale=2)
    axes = marks.panel(picture, ylabel="probability in the China class")
    drawn, words = marks.legend(axes), ["Chinese\n0.500", "Macao\n0.300", "Tokyo\n0.200"]
    for name, shares in ("counted", [3 / 4, 1 / 4, 0]), ("smoothed", [10 / 20, 6 / 20, 4 / 20]):
        assert marks.heights(drawn[name]) == pytest.approx(dict(zip(words, shares, strict=True)))
    assert marks.level(drawn["a fair die"]) == pytest.approx(1 / 3)
    china, other = 0.75 * 0.5 * 0.2, 0.25 * 0.3 * 0.4
    assert axes.get_title().endswith(f"P(China) = {china / (china + other):.3f}")


def test_alpha_matters_only_beside_the_counts_and_ends_at_the_prior():
    counts = pd.DataFrame([[5, 1, 1, 1, 0, 0], [1, 0, 0, 0, 1, 1]])
    explorer = plots.alpha_slider(counts, [0.75, 0.25], [3, 0, 0, 0, 1, 1])
    assert last_number(moved(explorer, alpha=0)) == 0
    assert last_number(moved(explorer, alpha=10000)) == 0.75
    little_alpha = last_number(moved(explorer, alpha=0.1))
    assert last_number(moved(explorer, alpha=1, scale=10)) == little_alpha > 0


def test_the_hits_lie_left_of_the_mark_and_every_gap_has_its_number():
    axes = marks.panel(plots.gaps(hits=2, words=5))
    labels = marks.written(axes)
    theta = labels["θ"][0]
    hits, others, mark = (line.get_xdata() for line in axes.lines)
    assert (len(hits), len(others), list(mark)) == (2, 3, [theta])
    assert labels["Tokyo"][0] < theta < labels["another word"][0]
    shaded = marks.only(axes.patches).get_bbox()
    assert (shaded.x0, shaded.x1) == (0, theta)
    edges = [0, *hits, theta, *others, 1]
    numbers = [labels[f"gap\n{number}"][0] for number in range(1, 8)]
    assert (np.diff(edges) > 0).all()
    assert np.searchsorted(edges, numbers).tolist() == [1, 2, 3, 4, 5, 6, 7]
    assert axes.get_title() == "2 dots left of the mark put 3 of the 7 gaps on its left"


def test_the_prior_the_posterior_its_mean_and_its_peak_are_each_under_their_own_name():
    drawn = marks.legend(marks.panel(plots.beta_posterior(hits=1, misses=5, alpha=2)))
    theta, height = drawn["prior"].get_data()
    assert height == pytest.approx(6 * theta * (1 - theta))
    theta, low, high = marks.band(drawn["posterior"])
    assert not low.any()
    assert high == pytest.approx(252 * theta**2 * (1 - theta) ** 6)
    assert marks.upright(drawn["mean"]) == pytest.approx(3 / 10)
    assert marks.upright(drawn["peak"]) == pytest.approx(2 / 8)


def test_the_beta_peak_and_mean_close_in():
    explorer = plots.beta_slider()
    assert moved(explorer).endswith("peaks at 0.000, and its mean is 0.100.")
    assert moved(explorer, hits=32, misses=128).endswith("peaks at 0.200, and its mean is 0.204.")


def test_accuracy_is_drawn_against_alpha_above_the_baseline():
    axes = marks.panel(plots.accuracy_by_alpha({0.01: 0.9, 10: 0.8}, always_ham=0.6), xlabel="α")
    lines = marks.legend(axes)
    assert marks.points(lines["the filter"]) == [[0.01, 0.9], [10, 0.8]]
    assert marks.level(lines['always say "ham"']) == 0.6
