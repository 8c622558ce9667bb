"""Files that release 1.0.0 (commit a83532e) wrote. Never regenerate them with later code.

course/          every notebook as `nbhelpers lab` copied it, less its outputs
kit/             the same for the `learners` folder of a 90-minutes kit
learner/         a notebook that was edited, run and saved, and the progress file that this made
solutions.json   each exercise's cell with that release's solution filled in, by id
"""

import tarfile
from pathlib import Path

with tarfile.open(Path(__file__).with_name("1.0.0.tar.xz")) as _archive:
    _FILES = {member.name: _archive.extractfile(member).read() for member in _archive}


def read(name):
    return _FILES[name]


def names(folder):
    return [name for name in _FILES if name.startswith(f"{folder}/")]


def unpack(folder, target):
    for name in names(folder):
        (target / Path(name).name).write_bytes(read(name))
