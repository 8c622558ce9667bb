"""Mark the two open milestones by running the learner's function on held-out speeches."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from nbhelpers.lessons.capstone.disguise import disguised
from nbhelpers.practice.projects import Verdict
from nbhelpers.practice.values import describe

if TYPE_CHECKING:
    import pandas as pd

# Each bar lies well above the starter, and within reach of several quite different models.
PARAGRAPH_BAR, SPEECH_BAR = 0.40, 27
CHANCE_GAP = 0.1  # an honest model's score moves by less than this when words are respelt

Marked = tuple[Verdict, float]  # and the score, from 0 to 1


@cache
def _speeches(respelt: bool) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The development and sealed paragraphs. Code names expose a model fitted on other rows."""
    from nbhelpers.datasets import load_speeches

    rows = load_speeches()
    rows["code"] = [f"speaker {number + 1}" for number in rows["speaker"].factorize()[0]]
    if respelt:
        rows["text"] = rows["text"].map(disguised)
    sealed = rows["year"] == rows.groupby("speaker")["year"].transform("max")
    return rows[~sealed], rows[sealed]


def examine_model(build: Callable[..., Any]) -> Verdict:
    """Cross-validate on the development speeches, a paragraph at a time."""
    return _without_leaks(lambda respelt: _mark_model(build, respelt))


def examine_naming(name: Callable[..., Any]) -> Verdict:
    """Mark the development speeches, and the sealed ones only if the bar is cleared."""
    return _without_leaks(lambda respelt: _mark_naming(name, respelt))


def _without_leaks(mark: Callable[[bool], Marked]) -> Verdict:
    """Only respelt words earn a pass. The real ones serve to tell a leak from a weak model."""
    try:
        verdict, score = mark(True)
    except Exception:
        mark(False)  # an ordinary fault is raised again here, with the words as they are known
        return Verdict(mistake="learnt from other rows", details="It fails on respelt words.")
    if not verdict.passed and score > 0:
        with suppress(Exception):
            if (as_written := mark(False)[1]) > score + CHANCE_GAP:
                details = f"Score on the real words: {as_written:.2f}. Respelt: {score:.2f}."
                return Verdict(mistake="learnt from other rows", details=details)
    return verdict


def _folds(rows: pd.DataFrame) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    for fold in range(3):
        held_out = rows["year"] % 3 == fold
        yield rows[~held_out].reset_index(drop=True), rows[held_out].reset_index(drop=True)


def _fault_in(names: Any, wanted: int, train: pd.DataFrame) -> Verdict | None:
    """Say why `names` is not a list of `wanted` code names, if it is not."""
    details = f"Expected {wanted} names, such as 'speaker 1'. Yours: {describe(names)}"
    given = np.asarray(names, dtype=object)
    if given.shape != (wanted,):
        return Verdict(advice="Give one name for each item to be named.", details=details)
    if set(given) <= set(train["code"]):
        return None
    if set(given) <= set(train["speaker"]):
        return Verdict(mistake="fitted on other rows", details=details)
    if all(isinstance(name, int | np.integer) for name in given):
        return Verdict(mistake="positions for names", details=details)
    return Verdict(advice="Every answer must be one of the names in `speakers`.", details=details)


def _mark_model(build: Callable[..., Any], respelt: bool) -> Marked:
    import pandas as pd
    from sklearn.exceptions import NotFittedError

    marked = []
    for train, test in _folds(_speeches(respelt)[0]):
        model = build(train["text"].copy(), train["code"].copy())
        if not hasattr(model, "predict"):
            return Verdict(mistake="no model returned", details=f"Yours: {describe(model)}"), 0
        try:
            names = model.predict(test["text"].copy())
        except NotFittedError:
            return Verdict(mistake="not fitted"), 0
        except ValueError:
            if hasattr(model, "class_log_prior_"):
                return Verdict(mistake="vectoriser left behind"), 0
            raise
        if fault := _fault_in(names, len(test), train):
            return fault, 0
        marked.append(test.assign(named=list(names)))

    recall = _recalls(pd.concat(marked, ignore_index=True))
    score = recall.mean()
    details = f"balanced accuracy {score:.3f}; the bar is {PARAGRAPH_BAR:.2f}\n\n"
    details += "\n".join(f"{name:14} recall {share:.2f}" for name, share in recall.items())
    if score >= PARAGRAPH_BAR:
        advice = "Your model clears the bar on speeches that it has not seen."
        return Verdict(True, advice, details), score
    own = _recalls(train.assign(named=list(model.predict(train["text"].copy()))))
    details += f"\n\nOn the paragraphs that it was fitted on: {own.mean():.3f}"
    advice = "It runs, but is below the bar. Change one thing at a time."
    return Verdict(False, advice, details, _weakness(own)), score


def _recalls(rows: pd.DataFrame) -> pd.Series:
    return (rows["named"] == rows["code"]).groupby(rows["speaker"]).mean()


def _weakness(own: pd.Series) -> str | None:
    """Why a model scores badly, going by its recalls on the very paragraphs that it has seen."""
    if own.mean() > 0.95:
        return "learnt by heart"
    if own.max() > 0.9 and own.min() < 0.5:
        return "small classes drowned"
    return "too few words" if own.max() < 0.85 else None


def _mark_naming(name: Callable[..., Any], respelt: bool) -> Marked:
    import pandas as pd

    development, sealed = _speeches(respelt)
    marked = []
    for train, test in _folds(development):
        try:
            names = _ask(name, train, test)
        except AttributeError as error:
            if error.name == "lower" and isinstance(error.obj, list):
                return Verdict(mistake="lists given as texts"), 0
            raise
        if np.asarray(names, dtype=object).shape == (len(test),):
            return Verdict(mistake="a name for each paragraph"), 0
        if fault := _fault_in(names, test["speech"].nunique(), train):
            return fault, 0
        marked.append(_beside_truth(names, test))

    rows = pd.concat(marked).sort_index()
    details, right = _report("development speeches", rows), rows["named"] == rows["code"]
    names_used, mistake = rows["named"].nunique(), None
    if right.sum() >= SPEECH_BAR and respelt:
        final = _beside_truth(_ask(name, development.reset_index(drop=True), sealed), sealed)
        advice = "That clears the bar, so the seal is broken. Report your first sealed score."
        details += f"\n\n{_report('sealed speeches', final)}"
        return Verdict(True, advice, details), right.mean()
    if 1 < names_used <= 4:
        mistake = "small classes drowned"
    elif names_used > 4 and list(_ask(name, train, test, paragraphs=1)) == list(names):
        mistake = "first paragraph only"
    advice = f"It runs, but the bar is {SPEECH_BAR} speeches. Does your model clear milestone 3?"
    return Verdict(False, advice, details, mistake), right.mean()


def _ask(
    name: Callable[..., Any], train: pd.DataFrame, test: pd.DataFrame, paragraphs: int | None = None
) -> Any:
    new = [list(texts)[:paragraphs] for _, texts in test.groupby("speech")["text"]]
    return name(train["text"].copy(), train["code"].copy(), new)


def _beside_truth(names: Any, test: pd.DataFrame) -> pd.DataFrame:
    return test.groupby("speech")[["speaker", "code"]].first().assign(named=list(names))


def _report(title: str, rows: pd.DataFrame) -> str:
    real_names = dict(zip(rows["code"], rows["speaker"], strict=True))
    wrong = rows["named"][rows["named"] != rows["code"]]
    lines = [f"  {speech} was taken for {real_names[code]}" for speech, code in wrong.items()]
    return "\n".join([f"{title}: {len(rows) - len(wrong)} of {len(rows)} right", *lines])
