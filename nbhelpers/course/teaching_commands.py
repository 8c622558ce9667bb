"""The subcommands for instructors. Each imports only what it needs."""

from __future__ import annotations  # as in cli.py

import argparse
import re
from datetime import datetime
from functools import partial
from pathlib import Path

REPORT_FOLDER = Path("class-report")
PLAN_NAMES = sorted(x.stem for x in Path(__file__).parent.glob("workshop/built_in/*.toml"))


def add_to(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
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

    kit.write(
        plan := plans.chosen(options.plan),
        options.folder,
        options.start,
        partial(print, flush=True),
    )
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
    print(found.text(), end="\n\n")
    folder = options.out or REPORT_FOLDER
    try:
        notices = keeping.write(folder, found.files(), "report")
    except OSError as error:
        if options.out:
            raise
        notices = [f"The page and the CSV were not written ({error}). Name a folder with --out."]
    print(*notices or [f"Open {folder / 'report.html'} to see everyone, or report.csv."], sep="\n")
