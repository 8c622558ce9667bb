"""The files that a class has handed in, from folders and zips. Nothing is unpacked to disk."""

import io
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nbhelpers.course.classroom.senders import Sender, sender_of
from nbhelpers.output import printable

MAX_ARCHIVE, MAX_FILE = 500_000_000, 50_000_000  # bytes, unpacked; a student's own zip is one file
MAX_ENTRIES = 20_000
# Beside hidden files, a home folder on a hub holds caches and environments.
_LITTER = {"__pycache__", "__MACOSX", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_LEAVES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_DAMAGE = BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError
_NAMED_IN_UTF8, _ENCRYPTED = 0x800, 0x1  # flags of a zip's entry


class Damaged(ValueError):
    """A file that is not whole, or not what its name says."""


@dataclass(frozen=True)
class File:
    source: Path  # the folder or zip that the instructor named
    path: tuple[str, ...]  # within that
    read: Callable[[], bytes]  # raises ValueError, with a reason that can follow the file's name
    on_disk: Path | None = None  # unless it is in a zip
    is_closed: bool = False  # whether it is a folder or a zip that could not be looked into

    def __str__(self) -> str:
        return "/".join(printable(part, 120) for part in self.path)

    @cached_property
    def sender(self) -> Sender | None:
        return sender_of(self.path)


def files_in(sources: Sequence[Path]) -> Iterator[File]:
    """Each file once, however many sources lead to it. Read one before asking for the next."""
    for source in sources:
        if not source.exists():
            raise ValueError(f"{printable(source, 200)} is not a folder or a file.")
    seen: set[Path] = set()
    for source in sources:
        for file in _walk(source) if source.is_dir() else [_on_disk(source, source)]:
            if (place := Path(os.path.realpath(file.on_disk or source))) in seen:
                continue
            seen.add(place)
            if _is_zip(file) and source.is_file():
                try:
                    yield from _entries(File(source, (), file.read, source))
                except ValueError as error:
                    raise ValueError(f"{source} {error}, so none of it was used.") from None
            else:
                yield from _opened(file)


def _walk(source: Path) -> Iterator[File]:
    closed: list[OSError] = []
    for name, inner, files in os.walk(source, onerror=closed.append):
        inner[:] = sorted(filter(_is_work, inner))
        yield from (_on_disk(source, Path(name, x)) for x in sorted(filter(_is_work, files)))
    for error in closed:
        folder = _on_disk(source, Path(error.filename))
        yield _unreadable(folder, f"could not be opened ({error.strerror})")


def _on_disk(source: Path, path: Path) -> File:
    def read() -> bytes:
        try:
            if not _is_ordinary(path, source):
                raise ValueError("is a link, or not an ordinary file")
            _require_room(path.stat().st_size, MAX_FILE)
            return path.read_bytes()
        except OSError as error:
            raise ValueError(f"could not be opened ({error.strerror})") from None

    return File(source, path.relative_to(source).parts or (path.name,), read, path)


def _is_ordinary(path: Path, source: Path) -> bool:
    return path.is_file() and (path == source or not path.is_symlink())


def _opened(file: File) -> Iterator[File]:
    """A file, or what it holds if it is a zip. One student's bad zip stops nobody else's work."""
    try:
        yield from _entries(file) if _is_zip(file) else [file]
    except ValueError as error:
        yield _unreadable(file, str(error))


def _entries(zipped: File) -> Iterator[File]:
    path = (
        zipped.on_disk if zipped.on_disk and _is_ordinary(zipped.on_disk, zipped.source) else None
    )
    limit = MAX_ARCHIVE if path and not zipped.sender else MAX_FILE
    try:
        _require_room(path.stat().st_size if path else 0, limit)
        archive = ZipFile(path or io.BytesIO(zipped.read()))
    except (OSError, *_DAMAGE):
        raise ValueError("is not a zip that can be opened") from None
    with archive:
        entries = archive.infolist()
        if len(entries) > MAX_ENTRIES:
            raise ValueError(f"holds over {MAX_ENTRIES:,} files")
        _require_room(sum(entry.file_size for entry in entries), limit)
        for entry in entries:
            if _LEAVES.search(_name(entry)) or stat.S_ISLNK(entry.external_attr >> 16):
                raise ValueError(
                    f"has a path that leaves its folder, {printable(_name(entry), 80)}"
                )
        for entry in sorted(entries, key=_name):
            parts = [part for part in _name(entry).split("/") if part not in ("", ".")]
            if parts and not _name(entry).endswith("/") and all(map(_is_work, parts)):
                file = File(zipped.source, (*zipped.path, *parts), partial(_unpack, archive, entry))
                yield from _opened(file) if path else [file]


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    _require_room(entry.file_size, MAX_FILE)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & _ENCRYPTED:
        raise ValueError("is encrypted, or packed in an unusual way")
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)  # a plain read would trust the stated size
    except (OSError, *_DAMAGE):
        raise Damaged("is damaged") from None


def _name(entry: ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF8:  # many programs write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _unreadable(file: File, reason: str) -> File:
    def refuse() -> bytes:
        raise ValueError(reason)

    return File(file.source, file.path, refuse, file.on_disk, is_closed=True)


def _require_room(size: int, limit: int) -> None:
    if size > limit:
        raise ValueError(f"is over the limit of {limit // 10**6} MB")


def _is_zip(file: File) -> bool:
    return file.path[-1].lower().endswith(".zip")


def _is_work(name: str) -> bool:
    # Moodle names a folder after its student, and a name may begin with a dot.
    return (name not in _LITTER and not name.startswith(".")) or bool(sender_of([name]))
