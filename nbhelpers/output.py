"""Write to a disk that may be full, and to a terminal that may lack a letter."""

import os
import sys
from pathlib import Path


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
