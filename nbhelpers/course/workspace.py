"""Keep a learner's folder supplied with lessons, without ever overwriting their work."""

import os
from dataclasses import dataclass
from pathlib import Path

import nbformat

from nbhelpers.course import copies, notebooks, offers
from nbhelpers.course.workshop import layout, restoring


@dataclass(frozen=True)
class Notice:
    """Something that the learner should be told."""

    text: str
    to_open: Path | None = None  # a notebook that is news to them


def prepare(folder: Path, source: Path = notebooks.FOLDER) -> list[Notice]:
    """Copy, refresh or offer each lesson. A workshop's folder gets only what its plan covers."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for your copy of the course.")
    folder.mkdir(parents=True, exist_ok=True)
    if stamps := layout.stamps_for(folder):
        return [Notice(text) for text in restoring.restore(folder, stamps)]
    notices = [_supply(lesson, folder / lesson.name) for lesson in sorted(source.glob("*.ipynb"))]
    return [notice for notice in notices if notice]


def _supply(source: Path, target: Path) -> Notice | None:
    lesson = nbformat.read(source, as_version=4)
    latest = copies.fingerprint(lesson)
    lesson.metadata["nbhelpers"] = {"fingerprint": latest}
    copies.mark_as_not_run(lesson)
    notice = None
    if not os.path.lexists(target) and (waiting := offers.beside(target)):
        adopted = min(waiting, key=offers.is_untouched)  # one with work in it comes first
        adopted.rename(target)
        notice = Notice(f"{adopted.name} is now called {target.name}.")
    elif not os.path.lexists(target):
        copies.write(lesson, target)

    theirs = copies.read(target)
    if theirs and offers.remove_note(theirs):
        copies.write(theirs, target)
    as_copied = copies.stamp(theirs).get("fingerprint")
    as_it_is = theirs and copies.fingerprint(theirs)
    if latest in (as_copied, as_it_is):
        offers.withdraw(target)
        return notice
    if as_copied and as_copied == as_it_is:
        copies.write(lesson, target)
        return Notice(
            f"{target.name} has a new version. You had not edited it, so it was refreshed."
        )

    offer, is_news = offers.make(lesson, target)
    if offer is None:
        return notice
    text = f"{target.name} has a new version, in {offer.name}. Yours is untouched."
    return Notice(text, offer if is_news else None)
