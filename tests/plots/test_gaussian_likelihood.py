"""The numbers behind the figures of lesson 04, and the answers to its slider questions."""

import numpy as np
import pytest
from matplotlib.colors import same_color
from scipy.stats import norm
from sklearn.datasets import load_iris
from sklearn.naive_bayes import GaussianNB

from nbhelpers.plots import gaussian_likelihood as plots
from tests.plots import marks
from tests.plots.driving import last_number, moved, variables

X, y = load_iris(return_X_y=True)
SPECIES = ["0: setosa", "1: versicolor", "2: virginica"]


def test_shares_are_areas_under_the_bell_and_densities_are_shares_per_centimetre():
    picture = plots.shares_and_densities(np.array([3.5, 4.5]))
    bell = norm(4, 0.5)
    shares = marks.legend(marks.panel(picture, ylabel="share of flowers"))
    right = marks.panel(picture, ylabel="density (per cm)")
    for width in 0.4, 0.2, 0.05:
        stairs = shares[f"{width} cm"]
        share, edges, _ = stairs.get_data()
        assert np.diff(edges) == pytest.approx(width)
        assert share == pytest.approx(np.diff(bell.cdf(edges)), abs=0.004)
        twin = marks.only(p for p in right.patches if p.get_edgecolor() == stairs.get_edgecolor())
        assert twin.get_data().edges == pytest.approx(edges)
        assert twin.get_data().values == pytest.approx(share / width)
    assert marks.upright(marks.only(right.lines)) == 4
    sigma = marks.only(text for text in right.texts if hasattr(text, "xy"))
    assert [*sigma.xy, *sigma.xyann] == pytest.approx([4, bell.pdf(4.5), 4.5, bell.pdf(4.5)])
    labels = marks.written(right)
    assert [labels["μ"][0], labels["σ"][0]] == pytest.approx([4, 4.25], abs=0.1)


def test_a_stem_rises_from_each_flower_to_the_bell_and_equal_flowers_stack():
    lengths, bell = np.array([4, 5, 4, 3.2]), norm(4.2, 0.5)
    axes = marks.panel(plots.fit_by_hand(lengths, 4.2, 0.5), xlabel="petal length (cm)")
    x, height = marks.only(marks.curves(axes.lines)).get_data()
    assert height == pytest.approx(bell.pdf(x))
    stems = marks.only(axes.collections).get_segments()
    np.testing.assert_allclose(stems, [[(at, 0), (at, bell.pdf(at))] for at in lengths])
    x, height = marks.legend(axes)["one flower"].get_data()
    assert x == pytest.approx(lengths)
    assert height / height[0] == pytest.approx([1, 1, 2, 1])
    assert f": {np.log(bell.pdf(lengths).prod()):.1f} " in axes.get_title()


def test_fitting_by_hand_peaks_at_the_maximum_likelihood_curve():
    petals = variables("04_gaussian_likelihood", "def density")["petals"]
    settings = [(4.2, 0.5), (4.1, 0.5), (4.3, 0.5), (4.2, 0.4), (4.2, 0.6)]
    heights = [last_number(plots.fit_by_hand(petals, *s).alt) for s in settings]
    assert heights[0] > max(heights[1:])


def test_each_species_has_its_own_bell_and_flowers_in_each_measurements_panel():
    model = GaussianNB(var_smoothing=0).fit(X, y)
    picture = plots.fitted_curves([X[y == c] for c in range(3)], model.theta_, model.var_)
    for j, measurement in enumerate(load_iris().feature_names):
        axes = marks.panel(picture, xlabel=measurement)
        for c, name in enumerate(SPECIES):
            curve, own = marks.legend(axes)[name], X[y == c, j]
            x, height = curve.get_data()
            assert height == pytest.approx(norm.pdf(x, *norm.fit(own)))
            flowers = marks.only(marks.coloured(marks.dots(axes.lines), curve.get_color()))
            assert flowers.get_xdata() == pytest.approx(own)
    petals = marks.panel(picture, xlabel="petal length (cm)")
    yours = marks.only(marks.unnamed(marks.curves(petals.lines)))
    assert marks.upright(yours) == marks.written(petals)[" yours"][0] == 4.75


def test_each_bell_is_scaled_by_its_prior_and_the_shading_is_where_b_is_higher():
    drawn = marks.legend(marks.panel(plots.two_classes(mean=2, spread=2, prior=0.2)))
    for name, prior, bell in ("A", 0.8, norm(0, 1)), ("B", 0.2, norm(2, 2)):
        x, height = drawn[name].get_data()
        assert height == pytest.approx(prior * bell.pdf(x))
    # The curves meet where (x - 2)² / 8 - x² / 2 + log 8 = 0.
    left, right = sorted(np.roots([-3 / 8, -1 / 2, 1 / 2 + np.log(8)]))
    shaded = [(p.vertices[:, 0].min(), p.vertices[:, 0].max()) for p in drawn["B wins"].get_paths()]
    np.testing.assert_allclose(shaded, [(-7, left), (right, 9)], atol=0.003)


def test_the_boundary_moves_towards_the_rare_class_and_the_wide_class_takes_the_tails():
    explorer = plots.two_classes_slider()
    assert moved(explorer).endswith("x = 1.5.")
    assert moved(explorer, prior=0.1).endswith("x = 2.2.")
    assert moved(explorer, prior=0.5, spread=3).endswith("x = -2.3 and 1.6.")
    assert moved(explorer, mean=0).endswith("x = -1.6 and 1.6.")


def test_each_species_has_its_flowers_its_ring_and_the_region_where_it_wins():
    petals = X[:, 2:]
    picture = plots.petal_regions(petals, y)
    axes = marks.panel(picture, xlabel="petal length (cm)", ylabel="petal width (cm)")
    mesh = marks.only(axes.collections)
    corners = np.asarray(mesh.get_coordinates())
    centres = ((corners[:-1, :-1] + corners[1:, 1:]) / 2)[::10, ::10].reshape(-1, 2)
    tints = mesh.to_rgba(mesh.get_array()[::10, ::10]).reshape(-1, 4)
    winners = GaussianNB().fit(petals, y).predict(centres)
    for c, name in enumerate(SPECIES):
        flowers, own = marks.legend(axes)[name], petals[y == c]
        assert flowers.get_xydata() == pytest.approx(own)
        ring = marks.only(marks.coloured(axes.patches, flowers.get_color()))
        assert ring.center == pytest.approx(own.mean(axis=0))
        assert [ring.width / 2, ring.height / 2, ring.angle] == pytest.approx(
            [*2 * own.std(axis=0), 0]
        )
        assert same_color(marks.only(np.unique(tints[winners == c], axis=0)), flowers.get_color())
