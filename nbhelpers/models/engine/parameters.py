"""Checking the settings that a model is given: `alpha`, `ddof`, `priors` and `likelihoods`."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from nbhelpers.models.engine.blocks import Array


def non_negative(value: Any, name: str) -> float:
    """Check that a setting is one finite number, zero or more."""
    if not isinstance(value, Real) or not 0 <= float(value) < 1e150:
        raise ValueError(f"{name} must be a finite number, zero or more; got {value!r}. Try 1.")
    return float(value)


def stated_priors(priors: Any, classes: Array) -> Array:
    """Return one probability for each class, from a sequence in class order or a mapping."""
    labels = classes.tolist()
    by_label = dict(priors.items()) if isinstance(priors, Mapping | pd.Series) else None
    try:
        values = np.array(priors if by_label is None else list(by_label.values()), dtype=float)
    except (TypeError, ValueError):
        values = np.array(np.nan)
    if values.ndim != 1 or not (values >= 0).all() or not abs(values.sum() - 1) < 1e-6:
        raise ValueError(
            f"priors must be probabilities, none negative, that sum to 1; got {priors!r}. "
            "Leave priors out to estimate them from the labels."
        )
    if by_label is not None:
        if absent := [label for label in labels if label not in by_label]:
            raise ValueError(f"priors has no entry for {absent[:5]}. Give one for each class.")
        return np.array([by_label[label] for label in labels], dtype=float)
    if len(values) != len(labels):
        raise ValueError(
            f"priors has {len(values)} entries, but the classes are {labels[:20]}. Give one for "
            "each class. If a batch may lack a class, give priors as {label: probability}, or "
            "pass `classes` to partial_fit."
        )
    return values


def stated_by_column(likelihoods: Any, names: list[Any], choices: list[str]) -> dict[int, str]:
    """Return what `likelihoods` states, by the position of each column that it names."""
    stated = {} if likelihoods is None else likelihoods
    if not isinstance(stated, Mapping):
        raise ValueError("likelihoods must be a mapping, such as {'year': 'categorical'}.")
    if wrong := stated.keys() - names:
        raise ValueError(f"likelihoods names the column {wrong.pop()!r}. Choose from {names[:20]}.")
    if unknown_kinds := [kind for kind in stated.values() if kind not in choices]:
        raise ValueError(f"likelihoods has {unknown_kinds[0]!r}. Choose from {choices}.")
    return {j: stated[name] for j, name in enumerate(names) if name in stated}


def same_setting(a: Any, b: Any) -> bool:
    """Say whether two settings are equal, be they numbers, sequences or mappings."""
    if isinstance(a, Mapping | pd.Series) and isinstance(b, Mapping | pd.Series):
        return dict(a.items()) == dict(b.items())
    return np.array_equal(a, b)
