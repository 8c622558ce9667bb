"""Sharing work among as many threads as NumPy itself is allowed."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from threading import Lock
from typing import TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

Result = TypeVar("Result")

CELLS_WORTH_A_THREAD = 2**18
_borrowing = Lock()


def map_shares(work: Callable[[slice], Result], n_rows: int, width: float) -> list[Result]:
    """Give each thread one share of the rows, and return their results in order."""

    def quietly(share: slice) -> Result:
        # log(0) and overflow are expected here; callers look for them in the results.
        with np.errstate(all="ignore"):
            return work(share)

    wanted = min(int(n_rows * width / CELLS_WORTH_A_THREAD), n_rows)
    if wanted < 2:
        return [quietly(slice(0, n_rows))]
    with _borrowed_threads() as allowed:
        n_shares = min(wanted, allowed)
        edges = [n_rows * share // n_shares for share in range(n_shares + 1)]
        first, *others = (slice(*ends) for ends in pairwise(edges))
        with ThreadPoolExecutor(n_shares) as pool:
            later = pool.map(quietly, others)
            return [quietly(first), *later]


@contextmanager
def _borrowed_threads() -> Iterator[int]:
    """Take over the threads that matrix products may use, and yield how many there are.

    OMP_NUM_THREADS, threadpoolctl, joblib and Dask all set that limit. While our threads run, each
    product keeps to one, so the total stays within it. A second caller meanwhile gets none.
    """
    if not _borrowing.acquire(blocking=False):
        yield 1
        return
    try:
        allowed = min((pool["num_threads"] for pool in _thread_pools().info()), default=1)
        with _thread_pools().limit(limits=1, user_api="blas"):
            yield allowed
    finally:
        _borrowing.release()


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
