"""The classifiers' speed, against the matching scikit-learn estimator in the same run."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from statistics import geometric_mean

import numpy as np
from scipy import sparse
from sklearn.datasets import load_digits, load_iris
from sklearn.model_selection import GridSearchCV

from benchmarks import workloads as make
from benchmarks.measuring import best_times, duration, section, speed_up
from benchmarks.workloads import Workload
from nbhelpers import leave_one_out_proba, tune_alpha

COLUMNS = ["Model", "Input", "Rows x features x classes"]
REFITS_TIMED = 20


def _compare(workload: Workload, method: str) -> tuple[float, float]:
    """Return our time for a method, and how many times longer scikit-learn takes."""
    X, y = workload.X, workload.y
    models = workload.ours().fit(X, y), workload.theirs().fit(X, y)
    arguments = {"fit": (X, y), "one row": (X[:1],)}.get(method, (X,))
    name = "predict_proba" if method == "one row" else method
    ours, theirs = best_times(*(partial(getattr(model, name), *arguments) for model in models))
    return ours, theirs / ours


def _comparison(title: str, about: str, workloads: Iterable[Workload], methods: list[str]) -> str:
    rows, ratios = [], []
    for workload in workloads:
        row = [workload.model, workload.data, workload.shape]
        for method in methods:
            seconds, ratio = _compare(workload, method)
            row.append(f"{duration(seconds)}, {speed_up(ratio)}")
            if method in ("fit", "predict_proba"):
                ratios.append(ratio)
        rows.append(row)
    header = COLUMNS + [method if " " in method else f"`{method}`" for method in methods]
    return (
        f"{section(title, about, header, rows)}\n\nOver `fit` and `predict_proba`, the geometric "
        f"mean is {speed_up(geometric_mean(ratios))} "
        f"and the lowest is {speed_up(min(ratios))}."
    )


def large_inputs() -> str:
    def workloads() -> Iterator[Workload]:
        yield make.measurements(200_000, 50, 2)
        yield make.measurements(200_000, 50, 10)
        yield make.measurements(200_000, 50, 10).as_frame()
        yield make.categories(200_000, 30, 5)
        yield make.categories(200_000, 30, 5).as_frame()
        yield from make.for_each_text_model(make.text("", 200_000, 50_000, 2))
        yield from make.for_each_text_model(make.text("", 100_000, 50_000, 20))
        yield from make.for_each_text_model(make.dense_counts("", 100_000, 100, 10))

    about = "Each cell gives our time and how many times faster that is than scikit-learn."
    methods = ["fit", "predict_proba", "predict"]
    return _comparison("Large inputs", about, workloads(), methods)


def other_shapes() -> str:
    def workloads() -> Iterator[Workload]:
        yield make.measurements(1_000_000, 4, 3)
        yield make.measurements(2_000, 5_000, 4)
        yield make.measurements(20_000, 30, 200)
        single = make.measurements(50_000, 200, 10)
        yield replace(single, data="float32", X=single.X.astype(np.float32))
        yield make.categories(1_000_000, 5, 2)
        yield make.categories(20_000, 200, 20, levels=50)
        coded = make.categories(200_000, 30, 5)
        yield replace(coded, data="codes as floats", X=coded.X.astype(float))
        yield make.words(50_000, 20, 3)
        yield from make.for_each_text_model(make.text("", 10_000, 2**20, 3, length=500))
        yield from make.for_each_text_model(make.text("", 30_000, 10_000, 200, length=15))
        counts = make.text("", 100_000, 30_000, 4)
        unsorted = replace(counts, data="sparse, unsorted indices", X=counts.X[:, ::-1])
        yield from make.for_each_text_model(unsorted)
        dense = make.dense_counts("", 10_000, 1_000, 3)
        yield from make.for_each_text_model(replace(dense, data="floats", X=dense.X / 2))

    about = (
        "Tall, wide and many-class inputs, and other types. "
        "scikit-learn reads strings through `OrdinalEncoder`. `CountVectorizer.fit_transform` "
        "leaves indices unsorted."
    )
    methods = ["fit", "predict_proba"]
    return _comparison("Other shapes", about, workloads(), methods)


def small_inputs() -> str:
    iris = Workload("Gaussian", "iris", *load_iris(return_X_y=True))
    digits = Workload("Categorical", "digits", *load_digits(return_X_y=True))
    workloads = [
        iris,
        iris.as_frame(),
        make.categories(14, 4, 2, levels=3),
        make.words(14, 4, 2),
        digits,
        *make.for_each_text_model(iris),
        *make.for_each_text_model(make.text("", 2_000, 100_000, 20)),
    ]
    about = "The last column is `predict_proba` on one row."
    methods = ["fit", "predict_proba", "one row"]
    return _comparison("Small inputs and single rows", about, workloads, methods)


def real_data() -> str:
    if not make.REAL_DATA.is_dir():
        return "## Real data\n\nSkipped: there is no `../shared/data` beside the repository."
    about = (
        "Banking77 (PolyAI) as `CountVectorizer` returns it, and three UCI tables as DataFrames, "
        "all with string labels."
    )
    methods = ["fit", "predict_proba", "one row"]
    return _comparison("Real data", about, make.real_data(), methods)


def every_method() -> str:
    def workloads(rows: int) -> Iterator[Workload]:
        numbers = make.measurements(rows, 20, 5)
        yield numbers
        yield replace(numbers, data="floats, sparse", X=sparse.csr_array(numbers.X))
        yield make.categories(rows, 20, 5)
        yield make.words(rows, 20, 5)
        yield make.mixed_table(rows, 20, 5)
        yield from make.for_each_text_model(make.text("", rows, 20_000, 5))
        yield make.dense_counts("Multinomial", rows, 20, 5).as_frame()

    def time_all(workload: Workload) -> list[str]:
        X, y = workload.X, workload.y
        model, stream = workload.ours().fit(X, y), workload.ours().fit(X, y)
        times = best_times(
            partial(workload.ours().fit, X, y),
            partial(stream.partial_fit, X, y),
            partial(model.merge, stream),
            *(partial(getattr(model, name), X) for name in predictions),
            partial(model.score, X, y),
            partial(model.explain, X[:1]),
        )
        return [workload.model, workload.data, workload.shape, *map(duration, times)]

    predictions = ["predict", "predict_proba", "predict_log_proba", "predict_joint_log_proba"]
    predictions.append("decision_function")
    methods = ["fit", "partial_fit", "merge", *predictions, "score", "explain"]
    rows = [time_all(workload) for size in (100, 100_000) for workload in workloads(size)]
    header = COLUMNS + [f"`{method}`" for method in methods]
    return section("Every method", "Our own times. `explain` takes one row.", header, rows)


def leave_one_out() -> str:
    def time_both(workload: Workload) -> list[str]:
        X, y, alphas = workload.X, workload.y, np.logspace(-3, 1, 20)

        def refit_some() -> None:
            for row in range(REFITS_TIMED):
                others = np.arange(len(y)) != row
                workload.theirs().fit(X[others], y[others]).predict_proba(X[[row]])

        search = GridSearchCV(workload.theirs(), {"alpha": alphas}, cv=5)
        exact, refits = best_times(partial(leave_one_out_proba, workload.ours(), X, y), refit_some)
        tuning, grid = best_times(
            partial(tune_alpha, workload.ours(), X, y, alphas), partial(search.fit, X, y)
        )
        return [
            workload.model,
            workload.data,
            workload.shape,
            f"{duration(exact)}, {speed_up(refits * len(y) / REFITS_TIMED / exact)}",
            f"{duration(tuning)}, {speed_up(grid / tuning)}",
        ]

    about = (
        "`leave_one_out_proba` is compared with refitting scikit-learn for every row, estimated "
        f"from {REFITS_TIMED} refits. `tune_alpha` tries 20 values, against 5-fold "
        "`GridSearchCV`."
    )
    rows = [
        time_both(workload)
        for classes in (2, 10)
        for workload in make.for_each_text_model(make.text("", 5_000, 30_000, classes, length=120))
    ]
    return section(
        "Leave-one-out", about, [*COLUMNS, "`leave_one_out_proba`", "`tune_alpha`"], rows
    )
