"""Round 6: a spam filter from raw strings, in the standard library alone."""

import math
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from nbhelpers.lessons import section
from nbhelpers.lessons.coding_rounds import probing
from nbhelpers.lessons.coding_rounds.probing import common, overriding, probe, refitted
from nbhelpers.practice import Mistake
from nbhelpers.practice.interview.coding_round import CodingRound


class SpamFilter:
    def words(self, message: str) -> list[str]:
        return re.findall("[a-z0-9]+", message.lower())

    def fit(self, messages: list[str], labels: list[str]) -> None:
        self.log_prior = {c: math.log(n / len(labels)) for c, n in Counter(labels).items()}
        self.counts: dict[str, Counter] = {"ham": Counter(), "spam": Counter()}
        for message, label in zip(messages, labels, strict=True):
            self.counts[label].update(self.words(message))
        self.vocabulary = set(self.counts["ham"]) | set(self.counts["spam"])
        self.totals = {c: n.total() + len(self.vocabulary) for c, n in self.counts.items()}

    def score(self, words: list[str], c: str) -> float:
        logs = (math.log((self.counts[c][word] + 1) / self.totals[c]) for word in words)
        return self.log_prior[c] + sum(logs)

    def spam_probability(self, message: str) -> float:
        words = [word for word in self.words(message) if word in self.vocabulary]
        scores = self.score(words, "ham"), self.score(words, "spam")
        ham, spam = (math.exp(score - max(scores)) for score in scores)
        return spam / (ham + spam)


def _reading(words: Callable[[str], Any]) -> Any:
    return overriding(SpamFilter, words=lambda model, message: words(message))


def _deciding(shift: Callable[..., float] = max, skip_unknown: bool = True) -> Any:
    def spam_probability(model: SpamFilter, message: str) -> float:
        words = [x for x in model.words(message) if x in model.vocabulary or not skip_unknown]
        scores = model.score(words, "ham"), model.score(words, "spam")
        ham, spam = (math.exp(score - shift(*scores)) for score in scores)
        return spam / (ham + spam)

    return overriding(SpamFilter, spam_probability=spam_probability)


def _filter(Filter: Any, messages: list[str], labels: list[str], message: str) -> Any:
    model = Filter()
    model.fit(messages, labels)
    return model.spam_probability(message)


def _filter_twice(Filter: Any, first: tuple, second: tuple, message: str) -> Any:
    model = Filter()
    model.fit(*first)
    model.fit(*second)
    return model.spam_probability(message)


_SHARED = ["free lunch lunch", "lunch", "free free lunch"], ["ham", "ham", "spam"]
_EVEN = ["free free lunch", "free lunch lunch"], ["spam", "ham"]
_RAW = ["Lunch? FREE lunch, 4u.", "free!!Free\n4U e-lunch", "e: lunch"], ["ham", "spam", "ham"]
_GAPS = ["lunch at noon today", "free prize", "free lunch"], ["ham", "spam", "ham"]
_BAG = section("multinomial_likelihood#a-bag-of-words")

ROUND = CodingRound(
    id="round-spam-filter",
    title="a spam filter from raw strings",
    statement="""
        "This editor has no NumPy. Build me a spam filter from raw text."

        Write a class `SpamFilter`, which takes no arguments, with the standard library alone.

        | Call | What it does |
        |:--|:--|
        | `.fit(messages, labels)` | Learns from these two lists alone, forgetting any earlier
          fit. Each label is `"ham"` or `"spam"`, and both occur. |
        | `.spam_probability(message)` | Returns the probability that one string is spam. |

        - Put the text in lower case. A word is then a run of the letters a to z and the digits
          0 to 9.
        - Use the multinomial model, with add-one smoothing. Ignore any word that no training
          message has.
        - The prior is each class's share of the messages.
        """,
    minutes=20,
    answer=SpamFilter,
    libraries=[],
    probes=[
        probe(
            "Basic case",
            "plain words, some repeated",
            (*_SHARED, "free"),
            (*_SHARED, "lunch lunch free"),
            (["free", "free", "free lunch"], ["spam", "spam", "ham"], "lunch"),
            run=_filter,
        ),
        probe(
            "Raw text",
            "capitals, punctuation and digits",
            (*_SHARED, "FREE"),
            (*_SHARED, "free, free!"),
            (*_SHARED, "free-lunch free"),
            (*_RAW, "4U: free e-lunch"),
            (*_SHARED, "free_lunch free"),
            (*_SHARED, "free2 lunch"),
            run=_filter,
        ),
        probe(
            "Underflow",
            "very long messages",
            (*_EVEN, "free lunch " * 1000 + "free"),
            (*_EVEN, "lunch " * 3000),
            (*_EVEN, "free " * 3000),
            run=_filter,
        ),
        probe("Unseen words", "used by one class only", (*_GAPS, "prize today"), run=_filter),
        probe(
            "Unknown words",
            "used by neither class, and an empty message",
            (*_GAPS, "free zebra"),
            (*_GAPS, "day prize"),
            (*_GAPS, ""),
            (*_EVEN, ""),
            run=_filter,
        ),
        probe("Second fit", "forgets the first", (_GAPS, _SHARED, "free prize"), run=_filter_twice),
    ],
    mistakes=[
        common(
            "prior left out", refitted(SpamFilter, "log_prior", lambda *_: {"ham": 0, "spam": 0})
        ),
        Mistake(
            "repeats dropped",
            _reading(lambda text: set(SpamFilter().words(text))),
            "You count a word once however often it occurs. This model counts every occurrence.",
            _BAG,
        ),
        Mistake(
            "capitals kept",
            _reading(lambda text: re.findall("[A-Za-z0-9]+", text)),
            "You treat *FREE* and *free* as different words. Put the text in lower case first.",
            _BAG,
        ),
        Mistake(
            "split on spaces",
            _reading(lambda text: text.lower().split()),
            "You split on spaces, so punctuation sticks to the words.",
            _BAG,
        ),
        Mistake(
            "punctuation deleted",
            _reading(lambda text: re.sub(r"[^a-z0-9\s]", "", text.lower()).split()),
            "You delete punctuation, which joins the words on either side. It should part them.",
            _BAG,
        ),
        Mistake(
            "empty word",
            _reading(lambda text: re.split("[^a-z0-9]+", text.lower())),
            "Splitting leaves an empty string after a final full stop, and you count it as a word.",
            _BAG,
        ),
        Mistake(
            "digits dropped",
            _reading(lambda text: re.findall("[a-z]+", text.lower())),
            "You leave out the digits. Here they are part of a word.",
            _BAG,
        ),
        Mistake(
            "underscore kept",
            _reading(lambda text: re.findall(r"\w+", text.lower())),
            r"You keep the underscore inside a word, as `\w` does. Only a to z and 0 to 9 belong.",
            _BAG,
        ),
        Mistake(
            "joints underflow",
            _deciding(shift=lambda ham, spam: 0),
            "Both joints underflow to 0. Add logs, and subtract the higher score from both "
            "before you exponentiate.",
            probing.NORMALISING,
        ),
        Mistake(
            "odds overflow",
            _deciding(shift=lambda ham, spam: spam),
            "`math.exp` overflows when the log-odds are extreme. Give it nothing above 0.",
            probing.NORMALISING,
        ),
        Mistake(
            "each class has its own vocabulary",
            refitted(
                SpamFilter,
                "totals",
                lambda m, *_: {c: n.total() + len(n) for c, n in m.counts.items()},
            ),
            "You count only the words that a class has used. V is the whole vocabulary.",
            probing.SMOOTHING,
        ),
        Mistake(
            "unknown word smoothed",
            _deciding(skip_unknown=False),
            "You smooth a word that neither class has used. It should give no evidence.",
            probing.UNKNOWN,
        ),
    ],
    hints=[
        '`re.findall("[a-z0-9]+", message.lower())` gives the words, and a `collections.Counter` '
        "for each class counts them.",
        "Add up logs for each class, skipping words outside the shared vocabulary. Subtract the "
        "higher score from both before `math.exp`.",
    ],
    explanation="""
        A `Counter` gives 0 for a word that a class has not used, so smoothing needs no branch.
        Unlike NumPy, `math.exp` raises an exception when it overflows. That is why it is only
        ever given a number that is not above 0.

        **Complexity.** Fitting takes $O(N)$ time for $N$ words of training text, and scoring
        $O(L)$ for a message of $L$ words. The model holds $O(V)$ numbers.

        **Follow-up.** *Would you block everything above 0.5?* No. Losing real mail costs more
        than seeing spam, and these probabilities are too extreme. Choose the threshold on
        held-out mail.
        """,
)
