import numpy as np
import pytest
from matplotlib.colors import same_color

from nbhelpers.plots import evidence as plots
from nbhelpers.plots.canvas import BLUE, GREY, ORANGE
from tests.plots import marks


@pytest.fixture(scope="module")
def axes():
    return marks.panel(plots.evidence_steps(-1, {"free": 3, "lunch": -0.5}))


def test_the_arrows_run_end_to_end_from_zero_to_the_total(axes):
    assert marks.arrows(axes) == {
        "(before reading)  -1.0": (0, -1),
        "free  +3.0": (-1, 2),
        "lunch  -0.5": (2, 1.5),
    }
    assert marks.by_y_tick(marks.only(marks.dots(axes.lines))) == {"total  +1.5": 1.5}
    assert axes.get_title().endswith(f"P(spam) = {1 / (1 + np.exp(-1.5)):.3f}")


def test_spam_is_to_the_right_and_each_word_has_the_colour_of_the_class_it_favours(axes):
    assert axes.get_xlabel().startswith("← ham") and not axes.xaxis_inverted()
    spam_side = marks.only(marks.coloured(axes.patches, ORANGE)).get_bbox()
    assert (spam_side.x0, spam_side.x1) == (0, axes.get_xlim()[1])
    assert same_color(axes.collections[-1].get_facecolor(), [GREY, ORANGE, BLUE])
