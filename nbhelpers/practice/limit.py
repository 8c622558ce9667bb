"""Stop an answer that never finishes.

Python reports each line to a trace function, which can raise an exception there. That needs no
signal, thread or process, so it works on Windows and in a browser.
"""

import dis
import math
import sys
from collections.abc import Callable
from functools import lru_cache
from time import monotonic
from types import CodeType, FrameType
from typing import Any, TypeVar

from nbhelpers.practice.frames import is_own, library_of, module_of

Result = TypeVar("Result")

SLOWNESS = 2 if sys.platform == "emscripten" else 1  # Python is slower in a browser
STEPS, SECONDS = 3_000_000, 5.0 * SLOWNESS


class Stopped(BaseException):
    """The allowance has run out. Like an interrupt, this passes through `except Exception`."""

    def __init__(self, when_swallowed: Callable[[], None]) -> None:
        super().__init__()
        self._when_swallowed = when_swallowed

    def __del__(self) -> None:
        self._when_swallowed()


class Limit:
    """An allowance of lines and of seconds, shared by all the calls of one check.

    Only lines in `watched` frames count, so a plain endless loop is stopped at the same place on
    any machine. The seconds are for loops that spend their time inside libraries.
    """

    def __init__(
        self,
        steps: int = STEPS,
        seconds: float = SECONDS,
        watched: Callable[[FrameType], bool] = is_own,
    ) -> None:
        self.steps_taken = 0
        self.libraries_called: set[str] = set()  # from the watched frames themselves
        self._steps, self._seconds_left, self._watched = steps, seconds, watched
        self._deadline = math.inf
        self._entry: FrameType | None = None

    def run(self, function: Callable[[], Result]) -> Result:
        """Call `function`, and raise `Stopped` in it if the allowance runs out."""
        previous = sys.gettrace()
        self._entry, self._deadline = sys._getframe(), monotonic() + self._seconds_left
        sys.settrace(self._on_call)
        try:
            return function()
        finally:
            sys.settrace(previous)
            self._entry, self._seconds_left = None, self._deadline - monotonic()

    def _on_call(self, frame: FrameType, event: str, _argument: Any) -> Any:
        if frame.f_code.co_name == "_find_and_load" and self._deadline < math.inf:
            return self._pause_until_return()
        if self._watched(frame):
            frame.f_trace_opcodes = _spins(frame.f_code)
            return self._on_line(frame, event, None)
        if (
            frame.f_back
            and frame.f_back.f_trace == self._on_line
            and (library := library_of(module_of(frame)))
        ):
            self.libraries_called.add(library)
        if monotonic() > self._deadline:
            raise Stopped(self._trace_again)
        return None

    def _on_line(self, _frame: FrameType, _event: str, _argument: Any) -> Any:
        self.steps_taken += 1
        if self.steps_taken > self._steps or monotonic() > self._deadline:
            raise Stopped(self._trace_again)
        return self._on_line

    def _pause_until_return(self) -> Any:
        """A first import can be slow, which is no fault of the answer."""
        left, self._deadline = self._deadline - monotonic(), math.inf

        def on_event(_frame: FrameType, event: str, _argument: Any) -> Any:
            if event == "return":
                self._deadline = monotonic() + left
            return on_event

        return on_event

    def _trace_again(self) -> None:
        """Python stops tracing once a trace function raises, so a bare `except:` could loop on."""
        if self._entry is None:
            return
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame is not self._entry:
            if self._watched(frame):
                frame.f_trace = self._on_line
            frame = frame.f_back
        sys.settrace(self._on_call)


@lru_cache(maxsize=256)
def _spins(code: CodeType) -> bool:
    """Whether an instruction jumps to itself. `while True: pass` does, and so starts no line."""
    return any("JUMP" in x.opname and x.argval == x.offset for x in dis.get_instructions(code))
