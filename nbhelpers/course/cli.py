"""The `nbhelpers` command. Each subcommand imports only what it needs."""

from __future__ import annotations  # so that `doctor` can tell an old Python that it is too old

import argparse
import io
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from nbhelpers.course import teaching_commands

DEFAULT_FOLDER = Path("my-course")

_say = partial(print, flush=True)


def main(argv: Sequence[str] | None = None) -> int:
    # A terminal or file that lacks a letter of someone's name still gets the rest.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(argv)
    try:
        return options.run(options) or 0
    except (OSError, ValueError) as error:
        print(f"nbhelpers: {error}", file=sys.stderr)
        return 1
    except ImportError as error:
        print(f"nbhelpers: {error}. Run `nbhelpers doctor` for the remedy.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("nbhelpers: stopped.", file=sys.stderr)
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="nbhelpers", description="The Naive Bayes course.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    lab = commands.add_parser("lab", help="open your copy of the course in JupyterLab")
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=DEFAULT_FOLDER,
        metavar="DIR",
        help="default: my-course",
    )
    lab.add_argument("--port", type=int, help="the port to listen on (default: 8888 or the next)")
    lab.add_argument("--no-browser", action="store_true", help="only print the address")
    lab.set_defaults(run=_lab)

    progress = commands.add_parser("progress", help="show what is done and what comes next")
    progress.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="default: this folder, or my-course"
    )
    progress.add_argument(
        "--merge",
        type=Path,
        metavar="FILE",
        help="first add another progress file, as from the site",
    )
    progress.set_defaults(run=_progress)

    flashcards = commands.add_parser("flashcards", help="write the interview questions for Anki")
    flashcards.add_argument(
        "file", nargs="?", type=Path, default=Path("naive-bayes.apkg"), metavar="FILE"
    )
    flashcards.set_defaults(run=_flashcards)

    doctor = commands.add_parser("doctor", help="check that this machine is ready for the course")
    doctor.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=DEFAULT_FOLDER,
        metavar="DIR",
        help="where you will work (default: my-course)",
    )
    doctor.set_defaults(run=_doctor)

    teaching_commands.add_to(commands)
    return parser


def _lab(options: argparse.Namespace) -> None:
    from nbhelpers.course import lab, workspace
    from nbhelpers.practice.progress import LESSONS

    notices = workspace.prepare(options.folder)
    for notice in notices:
        _say(notice.text)
    news = [notice.to_open for notice in notices if notice.to_open]
    lessons = sorted(options.folder.glob(LESSONS), key=lambda path: path.stem)
    front = [path for path in lessons if path.name == lab.FRONT_PAGE]  # which a plan may skip
    first = next((path.name for path in [*news, *front, *lessons]), lab.FRONT_PAGE)
    lab.launch(options.folder, options.port, not options.no_browser, first)


def _progress(options: argparse.Namespace) -> None:
    from nbhelpers.course.workshop.plans import plans_in
    from nbhelpers.exercises import lessons
    from nbhelpers.lessons.reviewing import items
    from nbhelpers.practice.overview import overview
    from nbhelpers.practice.progress import FILE_NAME, LESSONS, load_other, merge_into

    if options.folder and not options.folder.is_dir():
        raise ValueError(f"{options.folder} is not a folder.")
    # A file to be merged may have been saved here, under the usual name.
    is_here = any(Path().glob(LESSONS)) if options.merge else Path(FILE_NAME).exists()
    folder = options.folder or (Path() if is_here else DEFAULT_FOLDER)
    if options.merge:
        if not options.merge.is_file():
            raise ValueError(f"There is no file called {options.merge}.")
        other = load_other(options.merge, str(options.merge))
        folder.mkdir(exist_ok=True)
        print(merge_into(folder, other))
        print(f"Your progress is in {folder / FILE_NAME}.\n")
    planned = {name: x for plan in plans_in(folder) for name, x in plan.lessons.items()}
    covered, to_review = (planned, []) if planned else (lessons(), items())
    print(overview(list(covered.values()), folder, to_review))


def _flashcards(options: argparse.Namespace) -> None:
    from nbhelpers.course.flashcards import write_deck

    print(f"Wrote {write_deck(options.file)} cards to {options.file}. In Anki: File > Import.")


def _doctor(options: argparse.Namespace) -> int:
    from nbhelpers.course.doctor import examine

    return 0 if examine(options.folder, _say) else 1
