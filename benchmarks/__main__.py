"""Run the named sections, or all of them, and print each as Markdown."""

import argparse
from collections.abc import Callable

from benchmarks import auto, classroom, course, models, resources, site, streaming, tables

# Each section returns Markdown, from its heading down, for docs/performance.md.
SECTIONS: dict[str, Callable[[], str]] = {
    "machine": resources.machine,
    "large": models.large_inputs,
    "shapes": models.other_shapes,
    "small": models.small_inputs,
    "real": models.real_data,
    "methods": models.every_method,
    "leave-one-out": models.leave_one_out,
    "memory": resources.peak_memory,
    "scaling": resources.scaling,
    "import": resources.import_time,
    "notebooks": course.run_all,
    "checks": course.checks,
    "review": course.review_after_a_year,
    "site": site.waits,
    "tables": tables.loading_tables,
    "auto-accuracy": auto.accuracy,
    "auto-speed": auto.speed,
    "auto-scaling": auto.scaling,
    "classroom": classroom.commands,
    "dask": streaming.dask_break_even,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    names = parser.parse_args().sections or list(SECTIONS)
    if unknown := [name for name in names if name not in SECTIONS]:
        parser.error(f"no section {unknown[0]!r}; choose from {', '.join(SECTIONS)}")
    for name in names:
        print(SECTIONS[name](), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
