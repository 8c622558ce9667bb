"""Write to a disk that may be full, and to a terminal that may lack a letter.

Users' text stays text wherever it is shown.
"""

import html
import os
import re
import sys
from pathlib import Path

LONGEST_NAME = 40


def write_whole(path: Path, data: bytes) -> None:
    """Swap in a complete file. A full disk or an interruption leaves things as they were."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(f"Could not write {path}: {error.strerror or error}.") from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def require_writable(folder: Path) -> None:
    """Try a folder or, if it is yet to be made, the one that it will be made in.

    On Windows, `tempfile` would try two billion names in a folder that refuses the first.
    """
    nearest = next(path for path in [folder, *folder.absolute().parents] if path.exists())
    trial = nearest / f".nbhelpers-trial-{os.getpid()}"
    try:
        write_whole(trial, b"nbhelpers")
    except OSError as error:
        reason = getattr(error.__cause__, "strerror", None) or error
        raise OSError(f"cannot save work in {folder.absolute()} ({reason})") from error
    trial.unlink()


def say(text: str) -> None:
    """Print text, spelling out any character that the terminal or file cannot hold."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def printable(value: object, longest: int = LONGEST_NAME) -> str:
    """Return a value as one short line, with control characters spelt out."""
    if not (text := str(value)[: longest + 1]).isprintable():
        text = "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
    return text if len(text) <= longest else text[: longest - 3] + "..."


def as_html(text: str) -> str:
    """Escape text for a notebook."""
    return without_mathematics(html.escape(text))


def without_mathematics(page: str) -> str:
    """Put a span round each $ and backslash, which stops a notebook from typesetting them."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", page)
