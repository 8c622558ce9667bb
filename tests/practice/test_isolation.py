"""A verdict does not depend on what a learner did earlier in the kernel."""

import os
import random
import subprocess
import sys

import numpy as np

from nbhelpers.exercises import exercise

VERDICTS = """
from nbhelpers.exercises import lessons
for lesson in lessons().values():
    for task in lesson.exercises:
        answers = [task.answer, *(mistake.answer for mistake in task.mistakes)]
        for answer in answers[:1] if task.id.startswith("capstone") else answers:
            print(task.id, ascii(task.assess(answer).message))
"""
MEDDLING = """
import decimal, math, sys, warnings
import numpy as np, pandas as pd, sklearn
from nbhelpers.exercises import exercise
np.seterr(all="raise")
np.set_printoptions(precision=1, threshold=2)
np.pi = math.pi = 3
pd.set_option("display.precision", 1, "future.infer_string", False)
warnings.simplefilter("error")
decimal.getcontext().prec = 1
sklearn.set_config(enable_metadata_routing=True, transform_output="pandas")
sys.setrecursionlimit(150)
"""


def test_no_setting_changes_any_verdict():
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    kernels = [
        subprocess.Popen(
            [sys.executable, "-W", "ignore", "-c", script], stdout=subprocess.PIPE, env=environment
        )
        for script in (VERDICTS, MEDDLING + VERDICTS)
    ]
    fresh, meddled = (kernel.communicate()[0].splitlines() for kernel in kernels)
    assert [kernel.returncode for kernel in kernels] == [0, 0]
    assert meddled == fresh and len(fresh) > 500


def test_chance_is_the_same_in_every_check_and_the_learners_settings_come_back():
    def guess(_prior, _likelihood):
        return [random.random(), np.random.random()]  # noqa: NPY002

    state = random.getstate()
    with np.errstate(all="raise"):
        first = exercise("posterior").assess(guess)
        assert random.getstate() == state and np.geterr()["under"] == "raise"
    guess(None, None)
    assert exercise("posterior").assess(guess) == first
