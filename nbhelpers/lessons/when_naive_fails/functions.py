"""The exercises whose answer is a function."""

import numpy as np

from nbhelpers.practice import Mistake, WriteFunction


def bin_gap(p: np.ndarray, is_spam: np.ndarray) -> float:
    return abs(p.mean() - is_spam.mean())


BIN_GAP = WriteFunction(
    id="gap-of-one-bin",
    title="the gap of one bin",
    statement="""
        The array `p` holds the claims of one bin's messages, and `is_spam` the truth as 1 or 0.
        Return the bin's gap. For `[0.6, 0.8]` and `[1, 0]`, the average claim is 0.7 and the share
        is 0.5, so return 0.2. Python's `abs` drops a minus sign.
        """,
    answer=bin_gap,
    outline="return ...",
    cases=[
        (np.array([0.6, 0.8]), np.array([1.0, 0])),
        (np.array([0.1, 0.15, 0.4]), np.array([1, 0, 1])),
        (np.array([0.913, 0.99, 0.7, 0.95]), np.array([1.0, 1, 0, 1])),
    ],
    mistakes=[
        Mistake(
            "claim less share",
            lambda p, is_spam: p.mean() - is_spam.mean(),
            "Your gap is negative when the claim is too low. Take `abs` of it.",
        ),
        Mistake(
            "share less claim",
            lambda p, is_spam: is_spam.mean() - p.mean(),
            "Your gap is negative when the claim is too high. Take `abs` of it.",
        ),
        Mistake(
            "gap of each message",
            lambda p, is_spam: abs(p - is_spam).mean(),
            "You measure each message's own gap. Average first, and then take `abs`.",
        ),
        Mistake(
            "nothing averaged",
            lambda p, is_spam: abs(p - is_spam),
            "You have a number for each message. Compare the two *means*.",
        ),
        Mistake(
            "totals compared",
            lambda p, is_spam: abs(p.sum() - is_spam.sum()),
            "You compare totals. Use `.mean()`, for the average claim and the share.",
        ),
        Mistake(
            "count for share",
            lambda p, is_spam: abs(p.mean() - is_spam.sum()),
            "You use the *number* of spams. The mean of the ones and zeros is their share.",
        ),
    ],
    hints=[
        "The mean of an array of ones and zeros is the share of ones.",
        "Subtract `is_spam.mean()` from `p.mean()`, and drop the sign.",
    ],
    explanation="""
        A single message is spam or it is not, so only a group can show whether 0.7 was right. That
        is why the means come before `abs`.
        """,
)


def calibration_error(p: np.ndarray, is_spam: np.ndarray, cuts: np.ndarray) -> float:
    bins = np.digitize(p, cuts)
    total = 0.0
    for which in np.unique(bins):
        inside = bins == which
        total += inside.sum() * bin_gap(p[inside], is_spam[inside])
    return total / len(p)


def _gaps(p: np.ndarray, is_spam: np.ndarray, cuts: np.ndarray) -> list[float]:
    bins = np.digitize(p, cuts)
    return [abs((p - is_spam)[bins == which].mean()) for which in np.unique(bins)]


def _nan_if_a_bin_is_empty(p: np.ndarray, is_spam: np.ndarray, cuts: np.ndarray) -> float:
    all_filled = len(_gaps(p, is_spam, cuts)) == len(cuts) + 1
    return calibration_error(p, is_spam, cuts) if all_filled else np.nan


def _without_the_last_bin(p: np.ndarray, is_spam: np.ndarray, cuts: np.ndarray) -> float:
    below = p < cuts[-1]
    return calibration_error(p[below], is_spam[below], cuts) * below.mean()


CALIBRATION_ERROR = WriteFunction(
    id="calibration-error",
    title="the diagram in one number",
    statement="""
        `p` holds probabilities of spam, and `is_spam` the truth as 1 or 0. Return the expected
        calibration error: each bin's gap times its number of messages, added up, and divided by
        the number of messages in all. You may call `bin_gap`.

        `np.unique(bins)` lists the bins that are not empty. For `[0.1, 0.8]`, `[0, 1]` and one cut
        at 0.5, the gaps are 0.1 and 0.2, so return 0.15.
        """,
    answer=calibration_error,
    uses=[BIN_GAP],
    outline="""
        bins = np.digitize(p, cuts)
        total = 0.0
        for which in np.unique(bins):
            inside = bins == which
            total += ...
        return ...
        """,
    steps={
        "the total over all the messages": lambda p, is_spam, cuts: (
            len(p) * calibration_error(p, is_spam, cuts)
        )
    },
    try_out="""
        chances = 1 / (1 + np.exp(-z))
        error = calibration_error(chances, y_test, np.array([0.01, 0.1, 0.5, 0.9, 0.99]))
        print(f"the real filter's is {error:.3f}")
        """,
    cases=[
        (np.array([0.1, 0.8]), np.array([0.0, 1]), np.array([0.5])),
        (np.array([0.1, 0.7, 0.9]), np.array([0.0, 0, 1]), np.array([0.5])),
        (np.array([0.0, 0.1, 0.9, 1]), np.array([1.0, 0, 1, 1]), np.array([0.3, 0.6])),
        (
            np.array([0.95, 0.05, 0.45, 0.3, 0.99, 0.6, 0.15, 0.85]),
            np.array([1, 0, 1, 0, 0, 1, 0, 1]),
            np.array([0.2, 0.5, 0.8]),
        ),
    ],
    mistakes=[
        Mistake(
            "bins weighted equally",
            lambda p, is_spam, cuts: np.mean(_gaps(p, is_spam, cuts)),
            "Every bin has an equal say in your average. Weight each by its number of messages.",
        ),
        Mistake(
            "gaps cancel",
            lambda p, is_spam, cuts: (p - is_spam).mean(),
            "A bin that is too high cancels one that is too low. Take `abs` of each bin's gap.",
        ),
        Mistake(
            "gap of each message",
            lambda p, is_spam, cuts: abs(p - is_spam).mean(),
            "You measure each message's own gap. Average within the bin first, then take `abs`.",
        ),
        Mistake(
            "empty bin averaged",
            _nan_if_a_bin_is_empty,
            "The mean of an empty bin is `nan`, even with a weight of 0. Skip those bins.",
        ),
        Mistake(
            "last bin left out",
            _without_the_last_bin,
            "You left out the messages above the last cut. There is one more bin than cuts.",
        ),
        Mistake(
            "last bin left out of both sums",
            lambda p, is_spam, cuts: calibration_error(
                p[p < cuts[-1]], is_spam[p < cuts[-1]], cuts
            ),
            "Your average stops at the last cut. The messages above it form a bin too.",
        ),
        Mistake(
            "gaps added",
            lambda p, is_spam, cuts: sum(_gaps(p, is_spam, cuts)),
            "That is the plain sum of the gaps. Weight each by its bin's size, which is "
            "`inside.sum()` and not `len(inside)`, and divide at the end.",
        ),
        Mistake(
            "sizes left out",
            lambda p, is_spam, cuts: sum(_gaps(p, is_spam, cuts)) / len(p),
            "Each bin's gap is counted once. Multiply it by the bin's size, `inside.sum()`.",
        ),
        Mistake(
            "divided by the bins",
            lambda p, is_spam, cuts: (
                calibration_error(p, is_spam, cuts) * len(p) / len(_gaps(p, is_spam, cuts))
            ),
            "You divide by the number of bins. Divide by the number of messages.",
        ),
        Mistake(
            "bin not picked out",
            lambda p, is_spam, cuts: bin_gap(p, is_spam),
            "That is the gap of all the messages together. Pick out one bin's, as in `p[inside]`.",
        ),
        Mistake(
            "total overwritten",
            lambda p, is_spam, cuts: _gaps(p, is_spam, cuts)[-1] * np.mean(p >= cuts[-1]),
            "Only the last bin counts. Add to the total with `+=`.",
        ),
    ],
    hints=[
        "`inside` is a mask. `p[inside]` is that bin's claims, and `inside.sum()` is its size.",
        "Add `inside.sum() * bin_gap(p[inside], is_spam[inside])`, and divide by `len(p)` at "
        "the end.",
    ],
    explanation="""
        Weighting by size stops a nearly empty bin from having much say. Do not rely on this number
        alone: claiming 0.9999 where the truth is 0.99 is a tiny gap, yet a hundred times too
        little doubt.
        """,
)


def shift_prior(posteriors: np.ndarray, old_prior: np.ndarray, new_prior: np.ndarray) -> np.ndarray:
    rows = []
    for posterior in posteriors:
        swapped = posterior / old_prior * new_prior
        rows.append(swapped / swapped.sum())
    return np.array(rows)


SHIFT_PRIOR = WriteFunction(
    id="shift-prior",
    title="a new mix of classes",
    statement="""
        All three arguments are arrays. `posteriors` has a row for each message and a column for
        each class, and there may be any number of classes. They were computed with `old_prior`,
        which has no zeros. Return the table of posteriors under `new_prior`. In our example,
        `[[2/3, 1/3]]`, `[0.8, 0.2]` and `[0.5, 0.5]` give `[[1/3, 2/3]]`.
        """,
    answer=shift_prior,
    outline="""
        rows = []
        for posterior in posteriors:
            swapped = ...
            rows.append(...)
        return np.array(rows)
        """,
    cases=[
        (np.array([[0.5, 0.5]]), np.array([0.8, 0.2]), np.array([0.5, 0.5])),
        (np.array([[0.9, 0.1], [0.3, 0.7]]), np.array([0.6, 0.4]), np.array([0.1, 0.9])),
        (
            np.array([[0.2, 0.3, 0.5], [1.0, 0, 0], [0.1, 0.6, 0.3]]),
            np.array([0.5, 0.25, 0.25]),
            np.array([0.1, 0.2, 0.7]),
        ),
    ],
    mistakes=[
        Mistake(
            "not normalised",
            lambda posteriors, old, new: posteriors * new / old,
            "Your rows do not add up to 1. Divide each by its own total.",
        ),
        Mistake(
            "old prior left in",
            lambda posteriors, old, new: shift_prior(posteriors, np.ones_like(old), new),
            "The old prior is still inside the posteriors. Divide it out.",
        ),
        Mistake(
            "priors swapped",
            lambda posteriors, old, new: shift_prior(posteriors, new, old),
            "Your ratio is upside down. A class that has become commoner should gain.",
        ),
        Mistake(
            "whole table normalised",
            lambda posteriors, old, new: posteriors * new / old / (posteriors * new / old).sum(),
            "You divide by the total of the whole table. Each row needs its own total.",
        ),
        Mistake(
            "totals not kept as a column",
            lambda posteriors, old, new: posteriors * new / old / (posteriors @ (new / old)),
            "Your row totals were matched with the columns. Sum with `keepdims=True`.",
        ),
        Mistake(
            "priors added",
            lambda posteriors, old, new: posteriors - old + new,
            "Adding and subtracting is for log-odds. Probabilities are multiplied and divided.",
        ),
        Mistake(
            "new prior left out",
            lambda posteriors, old, new: shift_prior(posteriors, old, np.ones_like(new)),
            "You take the old prior out, but never put the new one in.",
        ),
        Mistake(
            "both priors multiplied",
            lambda posteriors, old, new: shift_prior(posteriors, 1 / old, new),
            "You multiply by both priors. The old one is taken out, so divide by it.",
        ),
        Mistake(
            "both priors divided",
            lambda posteriors, old, new: shift_prior(posteriors, old, 1 / new),
            "You divide by both priors. The new one is put in, so multiply by it.",
        ),
        Mistake(
            "posterior left out",
            lambda posteriors, old, new: shift_prior(np.ones_like(posteriors), old, new),
            "Every message gets the same row. Start from its own posterior.",
        ),
        Mistake(
            "whole table in the loop",
            lambda posteriors, old, new: [
                posteriors * new / old / (posteriors * new / old).sum() for _ in posteriors
            ],
            "Each turn of your loop works on the whole table. Use the one row, `posterior`.",
        ),
    ],
    hints=[
        "Each row of the worked table is one operation on a whole array. No inner loop is needed.",
        "Divide `posterior` by `old_prior` and multiply by `new_prior`. Then divide by "
        "`swapped.sum()`.",
    ],
    explanation="""
        Dividing by the old prior leaves something proportional to the likelihood. The rest is
        Bayes' theorem: multiply by a prior, then normalise. Nothing here is naive, so it works
        for any classifier whose probabilities are right.
        """,
)
