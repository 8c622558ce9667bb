"""The site's sliders show what the notebooks' do, at every value that the text asks about."""

import io
import json
import math
import re
from base64 import b64decode
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image

from nbhelpers.plots.explorer import slider, text_box
from nbhelpers.practice import progress
from tests.plots.driving import moved
from web import explorers, frames
from web.explorers import Control, Recipe

RECIPES = {f"{x.notebook[:2]} {x.cell}": x for x in explorers.recipes()}

# For each explorer that the site cuts down: settings that its questions and answers rely on,
# with what the frame must then say.
ASKED = {
    "00 a-spam-filter-in-five-lines-5": {
        ("mortgage",): "mortgage  +5.3",
        ("not mortgage",): "mortgage  +5.3",
        ("kernel",): "kernel  -4.1",
        ("not kernel",): "kernel  -4.1",
        ("I think you can win free cash today",): "P(spam) = 0.985",
        ("today cash free win can you think I",): "P(spam) = 0.985",
        ("Are you free today?",): "P(spam) = 0.912",
    },
    "01 base-rates-2": {  # base rate, caught, false alarms
        (0.05, 0.9, 0.05): "to 48.6%",
        (0.06, 0.9, 0.05): "to 53.5%",
        (0.5, 0.9, 0.05): "to 94.7%",
        (0.01, 1, 0.05): "to 16.8%",
        (0.01, 0.9, 0.01): "to 47.6%",
        (0.01, 0.9, 0.9): "from 1.0% to 1.0%",
    },
    "03 a-long-tug-of-war-2": {(16,): "and 0.998", (17,): "and 1.000", (166,): "56.5 and 1.000"},
    "04 maximum-likelihood-3": {  # mean, spread
        (8, 1): "-14.6",
        (8, 2): "-10.6",
        (8, 0.5): "-41.1",
        (8, 5): "-13.0",
    },
    "04 deriving-the-best-bell-2": {(4.2, 0.8): "-32.7", (4.2, 0.5): "-26.1"},
    "04 the-shape-of-the-boundary-2": {  # mean, spread, prior
        (2, 1, 0.5): "x = 1.0",
        (3, 1, 0.1): "x = 2.2",
        (3, 3, 0.5): "x = -2.3 and 1.6",
        (0, 2, 0.5): "x = -1.4 and 1.4",
    },
    "05 every-word-adds-a-fixed-step-6": {  # free, lunch, today
        (0, 0, 0): "P(spam) = 0.400",
        (3, 3, 0): "P(spam) = 0.657",
        (3, 4, 0): "P(spam) = 0.338",
        (1, 0, 1): "P(spam) = 0.703",
        (2, 0, 2): "P(spam) = 0.894",
    },
    "06 the-beta-curve-10": {  # hits, misses, alpha
        (0, 8, 1): "peaks at 0.000, and its mean is 0.100",
        (32, 128, 1): "peaks at 0.200, and its mean is 0.204",
    },
    "08 choosing-the-threshold-2": {  # threshold, price
        (2, 10): "a cost of 464",
        (29, 10): "a cost of 391",
        (30, 10): "a cost of 392",
        (-5, 1): "a cost of 90",
        (62, 100): "a cost of 575",
    },
    "10 the-log-odds-are-linear-7": {  # intercept, free, lunch
        (2, 1.1, -0.9): "puts 22 of them",
        (-0.4, 1.1, 0.5): "puts 24 of them",
    },
}

TINY = Recipe(
    "01_tiny",
    "dots",
    """
from nbhelpers.plots.canvas import Picture, new_figure
from nbhelpers.plots.explorer import Explorer, choice, slider

def draw(size, colour):
    figure, axes = new_figure(width=2, height=1)
    axes.plot(0, 0, "o", markersize=size, color=colour)
    axes.axis("off")
    return Picture(figure, f"A {colour} dot of size {size}.")

sizes = slider("size", [5, 10, 20], 20, ".1f", on_site=[20, 5])
Explorer(draw, size=sizes, colour=choice("colour", ["red", "blue"]))
""",
)


def tiny_with(old, new):
    assert old in TINY.code
    return replace(TINY, code=TINY.code.replace(old, new))


@cache
def explorer_in(key):
    return RECIPES[key].run()


def files_in(folder):
    return {x.relative_to(folder).as_posix() for x in folder.rglob("*") if x.is_file()}


def test_explorers_are_found_whatever_they_are_called():
    assert {"05 one-matrix-product-8", *ASKED} <= RECIPES.keys()


def test_every_explorer_offers_its_own_values_from_its_own_start_within_the_budget():
    counts = []
    for key in RECIPES:
        widgets = explorer_in(key).controls.values()
        controls = [explorers.control_for(x) for x in widgets]  # which refuses a bad `on_site`
        counts.append(math.prod(len(x.options) for x in controls))
        assert counts[-1] <= frames.MOST_FRAMES, key
    assert sum(counts) <= 1600


def test_an_explorer_that_is_cut_down_lists_what_its_text_asks():
    widgets = [(key, x) for key in RECIPES for x in explorer_in(key).controls.values()]
    assert {key for key, x in widgets if getattr(x, "on_site", None)} == ASKED.keys()


@pytest.mark.parametrize("key", ASKED)
def test_what_the_text_asks_about_is_on_offer(key):
    explorer = explorer_in(key)
    for values, said in ASKED[key].items():
        setting = dict(zip(explorer.controls, values, strict=True))
        for keyword, value in setting.items():
            assert value in dict(explorers.offered(explorer.controls[keyword])).values(), keyword
        assert said in explorer.draw(**setting).alt


@pytest.mark.parametrize(
    ("widget", "message"),
    [
        (slider("size", [1, 2, 3], 1, on_site=[1, 4]), "{4} in `on_site`, but not as values"),
        (slider("size", [1, 2, 3], 1, on_site=[2, 3]), "Add its start, 1,"),
        (text_box("message", "Hello"), "some example texts"),
    ],
    ids=["stray value", "no start", "no examples"],
)
def test_a_bad_choice_of_values_is_refused(widget, message):
    with pytest.raises(ValueError) as refusal:
        explorers.control_for(widget)
    assert message in str(refusal.value)


def test_a_text_box_becomes_examples():
    control = explorers.control_for(text_box("message", "Hello", on_site=["Bye"]))
    assert control == Control("message", ["Hello", "Bye"], 0, "examples")


def test_a_frame_is_what_the_notebook_shows_at_those_values(tmp_path):
    recipe = RECIPES["05 one-matrix-product-8"]
    frames.draw_film(recipe, tmp_path)
    home, live = tmp_path / recipe.notebook / recipe.cell, recipe.run()
    alt = moved(live, message="Today, today!", label="spam")
    png = b64decode(re.search('base64,(.*?)"', live.image.value)[1])
    shown = Image.open(io.BytesIO(png)).convert("RGB")
    assert np.array_equal(Image.open(home / "2-1.webp"), shown)
    assert json.loads((home / "alts.json").read_bytes())["2-1"] == alt


def test_other_processes_draw_every_combination_and_record_no_progress(learner_folder, monkeypatch):
    check = f"import os\nassert os.environ['{progress.SETTING}'] == 'off'\n"
    monkeypatch.setattr(explorers, "recipes", lambda: [replace(TINY, code=check + TINY.code)])
    folder = learner_folder / "frames"
    controls = [
        Control("size", ["5.0", "20.0"], 1, "slider"),
        Control("colour", ["red", "blue"], 0, "menu"),
    ]
    film = frames.Film(controls, 192, 96, "A red dot of size 20.")
    assert frames.draw_all(folder) == {"01_tiny": {"dots": film}}
    home = folder / "01_tiny" / "dots"
    assert files_in(home) == {"0-0.webp", "0-1.webp", "1-0.webp", "1-1.webp", "alts.json"}
    assert json.loads((home / "alts.json").read_bytes())["1-1"] == "A blue dot of size 20."


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs `draw_all` in this process, on a stand-in package. Says whether it drew anything."""
    (tmp_path / "package").mkdir()
    monkeypatch.setattr(frames, "_PACKAGE", tmp_path / "package")

    def run(*recipes):
        drawn = []

        def draw_here(recipes, folder):
            drawn.extend(frames._draw_or_say_where(recipe, folder) for recipe in recipes)
            return drawn

        monkeypatch.setattr(explorers, "recipes", lambda: list(recipes))
        monkeypatch.setattr(frames, "_draw_in_parallel", draw_here)
        run.films = frames.draw_all(tmp_path / "frames")
        return bool(drawn)

    return run


def test_the_same_inputs_are_not_drawn_twice(build):
    assert build(TINY)
    first = build.films
    assert not build(TINY)
    assert build.films == first


def test_a_changed_cell_is_drawn_again_and_stale_frames_go(build, tmp_path):
    build(TINY, replace(TINY, notebook="02_gone"))
    assert build(tiny_with("[20, 5]", "[20]"))
    kept = {f"01_tiny/dots/{name}" for name in ("0-0.webp", "0-1.webp", "alts.json")}
    assert files_in(tmp_path / "frames") == {"films.json", *kept}


def test_a_changed_file_of_the_package_has_the_frames_drawn_again(build, tmp_path):
    for text in "1,2", "1,3":
        (tmp_path / "package" / "data.csv").write_text(text, encoding="utf-8")
        assert build(TINY)


def test_a_lost_frame_is_drawn_again(build, tmp_path):
    build(TINY)
    (tmp_path / "frames/01_tiny/dots/1-0.webp").unlink()
    assert build(TINY)


def test_a_build_that_stopped_does_not_pass_for_the_one_before(build):
    build(TINY)
    with pytest.raises(KeyboardInterrupt):
        build(tiny_with('"o"', '"s"'), Recipe("02_stop", "stop", "raise KeyboardInterrupt\nNone"))
    assert build(TINY)


def test_too_many_frames_stop_the_build(build):
    with pytest.raises(ValueError, match="01_tiny, cell dots.*200 frames.*on_site"):
        build(tiny_with('[5, 10, 20], 20, ".1f", on_site=[20, 5]', "range(100), 20"))


def test_a_cell_must_end_on_its_explorer(build):
    with pytest.raises(ValueError, match="must end on it"):
        build(tiny_with("\nExplorer(", "\nkept = Explorer("))


def test_a_folder_of_other_files_is_left_alone(build, tmp_path):
    (tmp_path / "frames" / "essays").mkdir(parents=True)
    with pytest.raises(FileExistsError, match="folder of their own"):
        build(TINY)
    assert (tmp_path / "frames" / "essays").exists()
