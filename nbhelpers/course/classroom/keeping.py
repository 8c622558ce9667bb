"""Write results into a folder again and again, without overwriting what someone has edited."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from nbhelpers.lessons.wording import counted
from nbhelpers.output import write_whole


def write(folder: Path, files: Mapping[str, bytes], job: str) -> list[str]:
    """Write these files, remove the rest of what this job wrote before, and tell of any edits."""
    manifest = folder / f".nbhelpers-{job}.json"
    try:
        ours = {name: list(digests) for name, digests in json.loads(manifest.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        ours = {}

    def is_edited(name: str) -> bool:
        path = folder / name
        is_ours = path.is_file() and digest(path.read_bytes()) in ours.get(name, [])
        return path.is_symlink() or (os.path.lexists(path) and not is_ours)

    wanted, notices = {}, []
    for name, data in files.items():
        place = name
        while is_edited(place) and ours.get(place, [])[-1:] != [digest(data)]:
            place = str(PurePosixPath(place).with_stem(f"{PurePosixPath(place).stem}.new"))
        if not is_edited(place):
            wanted[place] = data
        if is_edited(name):
            news = "Nothing in it would change." if place == name else f"The new one is {place}."
            notices.append(f"{folder / name} has been edited, so it stays. {news}")
    inside = [x for x in ours if (folder / x).resolve().is_relative_to(folder.resolve())]
    stale = [
        name
        for name in inside
        if name not in wanted and (folder / name).exists() and not is_edited(name)
    ]
    # The manifest comes first and keeps old digests, so an interruption makes nothing look edited.
    for name, data in wanted.items():
        ours[name] = [*(x for x in ours.get(name, []) if x != digest(data)), digest(data)]
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(manifest, json.dumps(ours).encode())
    for name, data in wanted.items():
        (folder / name).parent.mkdir(exist_ok=True)
        if not (folder / name).exists() or (folder / name).read_bytes() != data:
            write_whole(folder / name, data)
    for name in stale:
        (folder / name).unlink()
    if stale:
        notices.append(
            f"Removed {counted(len(stale), 'file')} of earlier results, such as {stale[0]}."
        )
    return notices


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
