"""Respell every word of the speeches, so that only what is learnt from the given rows can help.

Each word always gets the same new spelling, so counting works exactly as before. But words chosen
on all the rows, or a model fitted on them, no longer match anything.
"""

import re
from functools import cache
from itertools import groupby
from string import ascii_lowercase, digits

_HALF_TURN = str.maketrans(
    ascii_lowercase + digits,
    ascii_lowercase[13:] + ascii_lowercase[:13] + digits[5:] + digits[:5],
)


def disguised(text: str) -> str:
    return "".join(map(_respelt, re.split(r"(\w+)", text)))


@cache
def _respelt(word: str) -> str:
    lower, stop_words = word.lower(), _stop_words()
    turned = lower.translate(_HALF_TURN)
    new = stop_words.get(lower, lower if turned in stop_words else turned)
    return new.upper() if word.isupper() else new.title() if word.istitle() else new


@cache
def _stop_words() -> dict[str, str]:
    """Each becomes another of its length, so that `stop_words="english"` drops the same words."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    in_order = sorted(sorted(ENGLISH_STOP_WORDS), key=len)
    groups = [list(words) for _, words in groupby(in_order, len)]
    return {word: words[place - 1] for words in groups for place, word in enumerate(words)}
