"""The numbers behind the figures of lesson 05, and the answers to its slider questions."""

import numpy as np
import pytest
from matplotlib.colors import same_color
from scipy.stats import multinomial

from nbhelpers.plots import multinomial_likelihood as plots
from nbhelpers.plots.canvas import BLUE, ORANGE
from tests.plots import marks
from tests.plots.driving import last_number, moved

WORDS = ["free", "lunch", "today"]


def test_the_star_is_at_the_words_shares_and_the_shades_follow_the_likelihood():
    counts = np.array([1, 5, 2])
    title = "The best die for ham: free 1/8, lunch 5/8, today 1/4"
    axes = marks.panel(plots.best_die(counts, WORDS), title=title)
    triangle, labels = marks.only(axes.patches).get_xy()[:3], marks.written(axes)
    corners = np.array(
        [triangle[np.hypot(*(triangle - labels[f'always "{word}"']).T).argmin()] for word in WORDS]
    )

    def dice(points):
        return np.linalg.solve([*corners.T, [1, 1, 1]], [*points.T, np.ones(len(points))]).T

    assert dice(marks.only(axes.lines).get_xydata())[0] == pytest.approx(counts / 8)
    shades, highest = marks.only(axes.collections), multinomial.pmf(counts, 8, counts / 8)
    for share in 0.2, 0.5, 0.8:
        shade = abs(shades.levels - share).argmin()
        edges = dice(np.vstack(shades.allsegs[shade]))
        likelihood = multinomial.pmf(counts, 8, edges) / highest
        assert [likelihood.min(), likelihood.max()] == pytest.approx([share, share + 0.1], abs=0.01)


@pytest.fixture(scope="module")
def explorer():
    theta = np.array([[1 / 8, 5 / 8, 2 / 8], [4 / 6, 1 / 6, 1 / 6]])
    return plots.compose_slider([0.6, 0.4], theta, WORDS)


def test_each_words_arrow_is_its_count_times_its_evidence(explorer):
    arrows = marks.arrows(marks.panel(explorer.draw(free=2, lunch=1, today=3)))
    odds = {name.split("  ")[0]: np.exp(head - tail) for name, (tail, head) in arrows.items()}
    assert odds == pytest.approx(
        {
            "(before reading)": 2 / 3,
            "free × 2": (16 / 3) ** 2,
            "lunch × 1": 4 / 15,
            "today × 3": (2 / 3) ** 3,
        }
    )


def test_composing_a_message(explorer):
    def spam(free, lunch, today):
        return last_number(moved(explorer, free=free, lunch=lunch, today=today))

    assert spam(0, 0, 0) == 0.4
    assert spam(3, 4, 0) < 0.4 < 0.5 < spam(3, 3, 0)
    assert 0.5 < spam(1, 0, 1) < spam(2, 0, 2)


def test_each_word_stands_at_its_two_rates_in_the_colour_of_the_class_it_favours():
    theta = np.array([[0.1, 0.3, 0.6], [0.7, 0.2, 0.1]])
    picture = plots.word_rates(theta, np.array(["free", "lunch", "wrote"]))
    axes = marks.panel(picture, xlabel="probability in ham", ylabel="probability in spam")
    cloud, named = axes.collections
    assert cloud.get_offsets().tolist() == [[0.1, 0.7], [0.3, 0.2], [0.6, 0.1]]
    assert same_color(cloud.get_facecolor()[:, :3], [ORANGE, BLUE, BLUE])
    assert named.get_offsets().tolist() == [[0.1, 0.7], [0.6, 0.1]]
    assert marks.written(axes) == {"free": (0.1, 0.7), "wrote": (0.6, 0.1)}
    diagonal = marks.only(axes.lines)
    assert all(x == y for x, y in (diagonal.get_xy1(), diagonal.get_xy2()))
