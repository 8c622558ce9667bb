"""Judgements about strings, on which the file reader, the models and what we write must agree."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
import regex

Strings: TypeAlias = Sequence[str] | np.ndarray

# Scripts that put no spaces between words.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
FEW_CATEGORIES = 30
VALUES_SAMPLED = 200
SHORT_WORDS = {"no", "ok", "y", "n", "m", "f", "t"}
CURRENCY = r"(?:[A-Z]{0,2}\$|[£€¥₹₩₽₺]|USD|EUR|GBP|CHF)"
# A sign, a word after a space, or an abbreviation such as the kg of 12kg; but not 1st, 2b or 4G.
UNIT = (
    rf"\s?(?:{CURRENCY}|%|°[CF]?)"
    r"|(?:\s[^\W\d_]{1,10}|(?!st|nd|rd|th)[a-z]{2,3}|[ghklmsKM])(?:/[^\W\d_]{1,4})?"
)
NUMBER = re.compile(
    rf"""(?P<bracket>\()? (?P<sign>[-+−–])? (?:(?P<prefix>{CURRENCY})\s?(?P<late_sign>[-−])?)?
    (?P<digits>[.,]?\d(?:[\d.,'’\s]*\d)?\.?(?:[eE][-+]?\d+)?)
    (?P<suffix>{UNIT})? (?(bracket)\)|(?P<end_sign>-)?)""",
    re.VERBOSE,
)
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def plain(value: str) -> str:
    """Return what Yes, yes and YES. have in common, or 02134 and a spreadsheet's 2134."""
    folded = " ".join(unicodedata.normalize("NFKC", value).casefold().split())
    return (folded.lstrip("0") if folded.isdigit() else folded.rstrip(".")) or folded[:1]


def are_exact_codes(values: Iterable[str]) -> bool:
    """Say whether spelling tells these apart, as it does Co and CO, AaBb and aabb, or 1 and 01."""
    seen: dict[str, str] = {}
    for value in values:
        if seen.setdefault(key := plain(value), value.strip()) != value.strip():
            is_short = len(key) < 3 and key not in SHORT_WORDS
            if is_short or key.isdigit() or key[::2] == key[1::2]:
                return True
    return False


def words_per_value(values: Strings) -> float:
    """Estimate how many words a value has. Two characters of an unspaced script count as one."""
    sample = values[:: len(values) // VALUES_SAMPLED + 1]
    rest, characters = regex.subn(f"[{UNSPACED}]", "", " ".join(text[:300] for text in sample))
    return (len(rest.split()) + characters / 2) / max(len(sample), 1)


def are_varied(n_distinct: int, n_rows: float) -> bool:
    """Say whether a column has too many different values to be a short list of categories."""
    return n_distinct > min(FEW_CATEGORIES, n_rows / 2)


def are_sentences(distinct: Strings, n_rows: float) -> bool:
    """Say whether a column's different values are varied, and average three words or more."""
    return are_varied(len(distinct), n_rows) and words_per_value(distinct) >= 3


def as_cell(value: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    is_formula = isinstance(value, str) and len(value) > 1 and _FORMULA.match(value)
    return f"'{value}" if is_formula and not NUMBER.fullmatch(value) else value
