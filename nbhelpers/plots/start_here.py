"""The message box of 00_start_here."""

from collections import Counter
from typing import Any

from nbhelpers.plots.canvas import Picture
from nbhelpers.plots.evidence import evidence_steps
from nbhelpers.plots.explorer import Explorer, text_box

WORDS_SHOWN = 10
_EXAMPLES = [
    "today cash free win can you think I",
    "mortgage",
    "not mortgage",
    "kernel",
    "not kernel",
    "Click here for a cheap mortgage",
    "The kernel patch seems to work",
    "See you at lunch",
    "Are you free today?",
]


def message_box(spam_filter: Any) -> Explorer:
    """A box to type in, and the evidence of each word. `spam_filter` is a fitted pipeline."""
    vectoriser, model = spam_filter
    words_in = vectoriser.build_analyzer()
    prior = model.class_log_prior_[1] - model.class_log_prior_[0]
    per_use = model.feature_log_prob_[1] - model.feature_log_prob_[0]

    def draw(message: str) -> Picture:
        counts = Counter(word for word in words_in(message) if word in vectoriser.vocabulary_)
        pushes = {word: n * per_use[vectoriser.vocabulary_[word]] for word, n in counts.items()}
        strongest = sorted(pushes, key=lambda word: -abs(pushes[word]))[:WORDS_SHOWN]
        steps = {word: push for word, push in pushes.items() if word in strongest}
        if others := pushes.keys() - steps.keys():
            steps[f"({len(others)} more)"] = sum(pushes[word] for word in others)
        return evidence_steps(prior, steps)

    box = text_box("your message", "I think you can win free cash today", on_site=_EXAMPLES)
    return Explorer(draw, message=box)
