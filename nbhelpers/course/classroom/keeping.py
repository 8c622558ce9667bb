"""Write results into a folder again and again, without overwriting what someone has edited."""

import hashlib
import json
import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from nbhelpers.lessons.wording import counted
from nbhelpers.output import write_whole


def write(folder: Path, files: Mapping[str, bytes], job: str, precious: str = "") -> list[str]:
    """Write these files, remove the rest of what this job wrote before, and say what stayed.

    Before the `precious` file changes, a copy of it is kept.
    """
    manifest = _Manifest(folder, job)
    places = {name: manifest.place_for(name, data) for name, data in files.items()}
    wanted = {x: files[name] for name, x in places.items() if not manifest.is_edited(x)}
    notices = [
        f"{folder / name} has been edited, so it stays. "
        + ("Nothing in it would change." if place == name else f"The new one is {place}.")
        for name, place in places.items()
        if name not in wanted
    ]
    stale = [name for name in manifest.untouched() if name not in wanted]
    changed = {name: data for name, data in wanted.items() if _content(folder / name) != data}
    folder.mkdir(parents=True, exist_ok=True)
    if precious in changed and (before := _content(folder / precious)):
        notices.append(_keep_earlier(folder / precious, before))
    manifest.note(wanted, is_done=False)
    for name, data in changed.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_whole(folder / name, data)
    manifest.note(wanted, is_done=True)
    for name in stale:
        (folder / name).unlink()
    if stale:
        notices.append(
            f"Removed {counted(len(stale), 'file')} of earlier results, such as {stale[0]}."
        )
    return notices


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class _Manifest:
    """The digest of what a job last wrote under each name."""

    def __init__(self, folder: Path, job: str) -> None:
        self.folder, self.path = folder, folder / f".nbhelpers-{job}.json"
        try:
            self.ours = {name: list(x) for name, x in json.loads(self.path.read_bytes()).items()}
        except (OSError, ValueError, TypeError, AttributeError):
            self.ours = {}

    def is_edited(self, name: str) -> bool:
        path = self.folder / name
        is_ours = path.is_file() and digest(path.read_bytes()) in self.ours.get(name, [])
        return path.is_symlink() or (os.path.lexists(path) and not is_ours)

    def place_for(self, name: str, data: bytes) -> str:
        """Beside an edited file, unless that was edited from these very contents."""
        while self.is_edited(name) and self.ours.get(name, [])[-1:] != [digest(data)]:
            name = str(PurePosixPath(name).with_stem(f"{PurePosixPath(name).stem}.new"))
        return name

    def untouched(self) -> list[str]:
        paths = {name: (self.folder / name).resolve() for name in self.ours}
        here = [x for x, path in paths.items() if path.is_relative_to(self.folder.resolve())]
        return [name for name in here if paths[name].exists() and not self.is_edited(name)]

    def note(self, files: Mapping[str, bytes], is_done: bool) -> None:
        """Until the writing is done, the old digests stay, so a stop makes nothing look edited."""
        for name, data in files.items():
            self.ours[name] = [*([] if is_done else self.ours.get(name, [])), digest(data)]
        write_whole(self.path, json.dumps(self.ours).encode())


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _keep_earlier(path: Path, data: bytes) -> str:
    copies = (path.with_stem(f"{path.stem}.earlier-{number}") for number in count(1))
    write_whole(copy := next(x for x in copies if not x.exists()), data)
    return f"{path.name} has changed. The earlier one is kept as {copy.name}."
