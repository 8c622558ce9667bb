"""Reading a block of rows as counts or as presences, and the edge cases of counting."""

import numpy as np
from scipy import sparse

from nbhelpers.models.engine.blocks import Array, SparseRows, Table
from nbhelpers.models.engine.inputs import find_missing


def read_counts(block: Table) -> Table:
    """Check that a block holds counts: finite, and zero or more."""
    values = _stored(block)
    if values.min(initial=0) >= 0 and (values.dtype.kind != "f" or values.max(initial=0) < np.inf):
        return block
    if find_missing(values) is not None:
        raise ValueError(
            "X contains NaN, but a count cannot be missing. "
            "Use 0 for a word that does not occur, or remove the row."
        )
    block = _without_duplicates(block)
    if _stored(block).min(initial=0) < 0:
        raise ValueError(
            "Negative values in data passed as counts. Pass counts or tf-idf weights "
            "(HashingVectorizer needs alternate_sign=False), or use GaussianNaiveBayes."
        )
    return block


def present(block: Table) -> Table:
    """Return a block with True for each value above zero. Refuse infinities."""
    block = _without_duplicates(block)
    find_missing(_stored(block))
    return _holding(block, _stored(block) > 0)


def missing(block: Table) -> Table:
    """Return a block with True for each NaN."""
    block = _without_duplicates(block)
    return _holding(block, np.isnan(_stored(block)))


def has_gaps(X: Table) -> bool:
    """Say whether any value is NaN."""
    return X.dtype.kind == "f" and np.isnan(_stored(X).min(initial=0))


def without_zeros(block: Table) -> Table:
    """Return a sparse copy that stores no zeros, so that a product never works out 0 * log 0."""
    block = SparseRows(_without_duplicates(block).astype(float))
    block.eliminate_zeros()
    return block


def pseudocount(alpha: float, total: Array) -> float | Array:
    """Return alpha, or 1 where no data and no smoothing would give the estimate 0 / 0.

    Every outcome is then equally likely, which is the limit as alpha shrinks to 0.
    """
    return alpha or (total == 0)


def or_pooled(count: Array, has_values: Array) -> Array:
    """Give a class that has no values in a column the counts of the column as a whole.

    Its own counts are all 0, which smoothing would read as a claim that a rare value is common.
    """
    return count if has_values.all() else np.where(has_values, count, count.sum(axis=0))


def remainder(total: Array, part: Array) -> Array:
    """Return total - part. Where fractional counts leave only rounding error, return exactly 0."""
    rest = total - part
    rest[rest < 1e-12 * total] = 0
    return rest


def _stored(block: Table) -> Array:
    return block.data if sparse.issparse(block) else block


def _holding(block: Table, values: Array) -> Table:
    if sparse.issparse(block):
        return SparseRows((values, block.indices, block.indptr), shape=block.shape)
    return values


def _without_duplicates(block: Table) -> Table:
    """Add up the entries that a sparse block stores more than once for the same cell."""
    if not sparse.issparse(block) or block.has_canonical_format:
        return block
    # Usually the entries are merely unsorted, as CountVectorizer leaves them. Regrouping by column
    # shows that far sooner than sorting every row.
    if _holding(block, np.ones(block.nnz, dtype=bool)).tocsc().has_canonical_format:
        return block
    block = _holding(block, block.data.astype(float)).copy()
    block.sum_duplicates()
    return block
