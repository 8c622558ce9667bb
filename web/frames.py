"""Draw every frame of every explorer beforehand, since the website has no Matplotlib.

<notebook>/<cell id>/<i>-<j>.webp   a frame, named by an index into each control's options
<notebook>/<cell id>/alts.json      the alt text of each frame, by that name
films.json                          the controls, and a digest of what the frames were drawn from
"""

import hashlib
import importlib.metadata
import itertools
import json
import math
import multiprocessing
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

import nbhelpers
from nbhelpers.output import write_whole
from nbhelpers.plots.canvas import Picture
from nbhelpers.practice import progress
from web import explorers
from web.explorers import Control, Recipe

MOST_FRAMES = 150  # for one explorer. A frame takes about 0.1 s and 15 kB
RECORD, ALTS = "films.json", "alts.json"

_PACKAGE = Path(nbhelpers.__file__).parent
_DRAW_NOTHING = {"course", "exercises", "lessons", "practice"}  # beyond the cells themselves
# On flat colours and text, lossless is smaller than lossy at quality 80. More effort gains little.
_WEBP = {"lossless": True, "method": 1, "quality": 25}


@dataclass(frozen=True)
class Film:
    controls: list[Control]
    width: int  # on screen, in CSS pixels
    height: int
    alt: str  # of the starting frame


Films = dict[str, dict[str, Film]]  # by notebook, and then by cell id


def draw_all(folder: Path) -> Films:
    """Fill `folder` with the frames, unless it holds them already. It is for nothing else."""
    recipes = explorers.recipes()
    digest = _digest(recipes)
    if films := _already_drawn(folder, digest):
        return films
    _clear(folder)
    films = {}
    for recipe, film in zip(recipes, _draw_in_parallel(recipes, folder), strict=True):
        films.setdefault(recipe.notebook, {})[recipe.cell] = film
    # This comes last, so that an interrupted build does not look complete.
    record = json.dumps({"digest": digest, "films": films}, default=asdict)
    write_whole(folder / RECORD, record.encode())
    return films


def draw_film(recipe: Recipe, folder: Path) -> Film:
    """Write one explorer's frames and their alt texts."""
    explorer = recipe.run()
    controls = [explorers.control_for(widget) for widget in explorer.controls.values()]
    if (count := math.prod(len(control.options) for control in controls)) > MOST_FRAMES:
        raise ValueError(
            f"This explorer has {count:,} frames, and the limit is {MOST_FRAMES}. In "
            "nbhelpers/plots, give its sliders fewer values with `on_site=[...]`. Keep those that "
            "the lesson asks about, and list them in tests/web/test_frames.py."
        )
    home = folder / recipe.notebook / recipe.cell
    home.mkdir(parents=True)
    offers = {keyword: explorers.offered(x) for keyword, x in explorer.controls.items()}
    alts = {}
    for name, indices in _frames(controls):
        chosen = zip(offers.items(), indices, strict=True)
        picture = explorer.draw(**{keyword: offer[i][1] for (keyword, offer), i in chosen})
        _pixels(picture).save(home / f"{name}.webp", "WEBP", **_WEBP)
        alts[name] = picture.alt
    (home / ALTS).write_text(json.dumps(alts, ensure_ascii=False), encoding="utf-8")
    start = explorer.picture
    height = round(start.width * start.figure.get_figheight() / start.figure.get_figwidth())
    return Film(controls, start.width, height, start.alt)


def _frames(controls: Iterable[Control]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The name of each frame, and its index into each control's options."""
    for indices in itertools.product(*(range(len(control.options)) for control in controls)):
        yield "-".join(map(str, indices)), indices


def _pixels(picture: Picture) -> Image.Image:
    canvas = FigureCanvasAgg(picture.figure)
    canvas.draw()
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


def _draw_in_parallel(recipes: Sequence[Recipe], folder: Path) -> Iterator[Film]:
    spawn = multiprocessing.get_context("spawn")  # the one method that every system has
    with ProcessPoolExecutor(mp_context=spawn, initializer=_record_no_progress) as pool:
        yield from pool.map(_draw_or_say_where, recipes, itertools.repeat(folder))


def _record_no_progress() -> None:
    os.environ[progress.SETTING] = "off"


def _draw_or_say_where(recipe: Recipe, folder: Path) -> Film:
    try:
        return draw_film(recipe, folder)
    except Exception as error:
        raise ValueError(f"Could not draw {recipe}. {error}") from error


def _digest(recipes: Sequence[Recipe]) -> str:
    """A digest of all that could change a frame: the cells, our files and what is installed."""
    ours = [
        path
        for path in sorted(_PACKAGE.rglob("*"))
        if path.is_file()
        and "__pycache__" not in path.parts
        and path.relative_to(_PACKAGE).parts[0] not in _DRAW_NOTHING
    ]
    files = [*ours, *map(Path, [__file__, explorers.__file__, matplotlib.matplotlib_fname()])]
    contents = [(path.name, hashlib.sha256(path.read_bytes()).hexdigest()) for path in files]
    installed = sorted({f"{x.name} {x.version}" for x in importlib.metadata.distributions()})
    return hashlib.sha256(repr((recipes, contents, installed, sys.version)).encode()).hexdigest()


def _already_drawn(folder: Path, digest: str) -> Films | None:
    """The films in `folder`, if they were drawn from the same inputs and no file has gone."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    if record.get("digest") != digest:
        return None
    films: Films = {}
    for notebook, cells in record["films"].items():
        for cell, fields in cells.items():
            controls = [Control(**control) for control in fields.pop("controls")]
            files = [ALTS, *(f"{name}.webp" for name, _ in _frames(controls))]
            if not all((folder / notebook / cell / file).exists() for file in files):
                return None
            films.setdefault(notebook, {})[cell] = Film(controls, **fields)
    return films


def _clear(folder: Path) -> None:
    """Remove any old frames, and leave a record that marks the folder as ours but unfinished."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()) and not (folder / RECORD).exists():
        raise FileExistsError(f"{folder} holds other files. Give the frames a folder of their own.")
    (folder / RECORD).write_bytes(b"{}")
    for path in folder.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
