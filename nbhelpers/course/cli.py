"""The `nbhelpers` command. Each subcommand imports only what it needs."""

from __future__ import annotations  # so that `doctor` can tell an old Python that it is too old

import argparse
import io
import re
import sys
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

DEFAULT_FOLDER, REPORT_FOLDER = Path("my-course"), Path("class-report")
PLAN_NAMES = sorted(x.stem for x in Path(__file__).parent.glob("workshop/built_in/*.toml"))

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

    plan = commands.add_parser("plan", help="begin a workshop plan of your own")
    plan.add_argument("file", type=Path, metavar="FILE", help="a new file, such as my-plan.toml")
    origin = plan.add_mutually_exclusive_group(required=True)
    origin.add_argument("--lessons", type=_listed, metavar="1,5,6", help="list all of these")
    origin.add_argument("--like", choices=PLAN_NAMES, help="copy a built-in plan")
    plan.set_defaults(run=_plan)

    workshop = commands.add_parser("workshop", help="write a timetable, notebooks and slides")
    workshop.add_argument("plan", metavar="PLAN", help=f"a TOML file, or {', '.join(PLAN_NAMES)}")
    workshop.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    workshop.add_argument(
        "--start", type=_time_of_day, default="09:00", metavar="HH:MM", help="default: 09:00"
    )
    workshop.set_defaults(run=_workshop)

    homework = commands.add_parser("homework", help="write each student a paper of their own")
    homework.add_argument(
        "roster", type=Path, metavar="ROSTER", help="id and name, or a Canvas or Moodle export"
    )
    homework.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    homework.add_argument(
        "--lessons", type=_listed, default=[], metavar="1,5,6", help="ask every skill of these"
    )
    homework.add_argument(
        "--skills", type=_listed, default=[], metavar="odds,two-urns", help="ask these skills"
    )
    homework.add_argument("--own", type=Path, metavar="FILE", help="ask the drills in this file")
    homework.add_argument("--title", help="of the papers and the grades (default: DIR's name)")
    homework.set_defaults(run=_homework)

    mark = commands.add_parser("mark", help="mark homework, and write grades and feedback")
    mark.add_argument("folder", type=Path, metavar="DIR", help="the folder that `homework` wrote")
    mark.add_argument(
        "sources", nargs="+", type=Path, metavar="SUBMISSIONS", help="zips or folders"
    )
    mark.set_defaults(run=_mark)

    report = commands.add_parser("class-report", help="sum up the progress of a class")
    report.add_argument(
        "sources", nargs="+", type=Path, metavar="DIR", help="folders or zips of progress files"
    )
    report.add_argument("--plan", help="a TOML file or a plan's name (default: as the files say)")
    report.add_argument("--roster", type=Path, help="for full names, and to see who is missing")
    report.add_argument(
        "--without", action="append", default=[], metavar="NAME", help="leave someone out"
    )
    report.add_argument(
        "--out", type=Path, metavar="DIR", help=f"for the page and CSV (default: {REPORT_FOLDER})"
    )
    report.set_defaults(run=_class_report)
    return parser


def _time_of_day(text: str) -> int:
    """The minutes after midnight."""
    try:
        time = datetime.strptime(text, "%H:%M")
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time such as 13:30") from None
    return 60 * time.hour + time.minute


def _listed(text: str) -> list[str]:
    """Names or numbers between commas, each once. "1-3" stands for 1, 2 and 3."""
    items: list[str] = []
    for item in text.replace(",", " ").split():
        span = re.fullmatch(r"(\d\d?)-(\d\d?)", item)
        items += map(str, range(int(span[1]), int(span[2]) + 1)) if span else [item]
    if not items:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list such as 1,5,6")
    return list(dict.fromkeys(items))


def _lab(options: argparse.Namespace) -> None:
    from nbhelpers.course import lab, workspace

    notices = workspace.prepare(options.folder)
    for notice in notices:
        _say(notice.text)
    news = [notice.to_open for notice in notices if notice.to_open]
    in_order = sorted(options.folder.glob("[0-9][0-9]_*.ipynb"), key=lambda path: path.stem)
    first = next((path.name for path in [*news, *in_order]), lab.FRONT_PAGE)
    lab.launch(options.folder, options.port, not options.no_browser, first)


def _progress(options: argparse.Namespace) -> None:
    from nbhelpers.course.workshop.plans import plans_in
    from nbhelpers.exercises import lessons
    from nbhelpers.lessons.reviewing import items
    from nbhelpers.practice.overview import overview
    from nbhelpers.practice.progress import FILE_NAME

    if options.folder and not options.folder.is_dir():
        raise ValueError(f"{options.folder} is not a folder.")
    folder = options.folder or (Path() if Path(FILE_NAME).exists() else DEFAULT_FOLDER)
    planned = {name: x for plan in plans_in(folder) for name, x in plan.lessons.items()}
    covered, to_review = (planned, []) if planned else (lessons(), items())
    print(overview(list(covered.values()), folder, to_review))


def _flashcards(options: argparse.Namespace) -> None:
    from nbhelpers.course.flashcards import write_deck

    print(f"Wrote {write_deck(options.file)} cards to {options.file}. In Anki: File > Import.")


def _doctor(options: argparse.Namespace) -> int:
    from nbhelpers.course.doctor import examine

    return 0 if examine(options.folder, _say) else 1


def _plan(options: argparse.Namespace) -> None:
    from nbhelpers.course.workshop.plans import BUILT_IN
    from nbhelpers.course.workshop.starter import starter
    from nbhelpers.lessons import find
    from nbhelpers.output import write_whole

    if options.file.exists():
        raise FileExistsError(f"{options.file} exists already. Name a new file.")
    if options.like:
        write_whole(options.file, (BUILT_IN / f"{options.like}.toml").read_bytes())
    else:
        write_whole(options.file, starter([*dict.fromkeys(map(find, options.lessons))]).encode())
    print(f'Edit {options.file}, then run: nbhelpers workshop "{options.file}" kit')


def _workshop(options: argparse.Namespace) -> None:
    from nbhelpers.course.workshop import kit, plans

    kit.write(plan := plans.chosen(options.plan), options.folder, options.start, _say)
    print(f"Wrote the {plan.name} kit. Hand out {options.folder / 'learners'}.")
    print(f'For the timetable, your notes and the slides, run: nbhelpers lab "{options.folder}"')


def _homework(options: argparse.Namespace) -> None:
    from nbhelpers.course.classroom import roster
    from nbhelpers.course.homework import setting

    skills = setting.chosen(options.lessons, options.skills, options.own)
    print(
        *setting.write(roster.read(options.roster), options.folder, skills, options.title), sep="\n"
    )


def _mark(options: argparse.Namespace) -> None:
    from nbhelpers.course.homework.marking import mark

    print(*mark(options.folder, options.sources), sep="\n")


def _class_report(options: argparse.Namespace) -> None:
    from nbhelpers.course.class_report.report import report
    from nbhelpers.course.classroom import keeping, roster
    from nbhelpers.course.workshop import plans

    plan = plans.chosen(options.plan) if options.plan else None
    students = roster.read(options.roster) if options.roster else None
    found = report(options.sources, plan, students, options.without)
    _say(found.text(), end="\n\n")
    folder = options.out or REPORT_FOLDER
    try:
        notices = keeping.write(folder, found.files(), "report")
    except OSError as error:
        if options.out:
            raise
        notices = [f"The page and the CSV were not written ({error}). Name a folder with --out."]
    print(*notices or [f"Open {folder / 'report.html'} to see everyone, or report.csv."], sep="\n")
