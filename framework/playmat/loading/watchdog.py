"""Names and stops a rule that does not return.

A thread looks at the watched thread's stack a few times a second, so the rules pay nothing for it. A signal
would be simpler, but works neither on Windows nor outside the main thread.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, TypeVar

from playmat.errors import Hang, RuleError, SetupError
from playmat.loading.blame import RULES_FILE, describe_stack
from playmat.support.text import shown

F = TypeVar("F", bound=Callable[..., Any])


_PATIENCE = 10
_LEAVING_PATIENCE = 1
_SAMPLE_SECONDS = 0.2
_DEBUGGERS = ("bdb", "pydevd")

_rule_callers: set[CodeType] = set()
_bot_callers: set[CodeType] = set()
_innermost: dict[int, Watchdog] = {}
"""By thread. Any watchdog further out leaves the thread to this one."""


def calls_rules(function: F) -> F:
    """Mark a function as one that is slow only if a plugin's rules are."""
    _rule_callers.add(function.__code__)
    return function


def calls_bots(function: F) -> F:
    """Mark a function as one that is slow only if a bot is."""
    _bot_callers.add(function.__code__)
    return function


class Watchdog:
    """In its `with` block, a rule that runs for `patience` seconds fails with a `RuleError` that names its line.

    It watches the thread that entered it. `patience` is by default `PLAYMAT_PATIENCE`, or 10. Bots may think for
    as long as they like, or for `bot_patience`. Once `leaving()` is true, both get a second. A
    `KeyboardInterrupt` that ends a long call gets a note of where that was.
    """

    def __init__(
        self,
        patience: float | None = None,
        *,
        bot_patience: float = float("inf"),
        leaving: Callable[[], bool] = lambda: False,
    ) -> None:
        self._patience = _usual_patience() if patience is None else patience
        if not (self._patience > 0 and bot_patience > 0):
            raise SetupError(f"patience must be above 0 seconds, got {shown(min(self._patience, bot_patience))}")
        self._bot_patience, self._leaving = bot_patience, leaving
        self.hangs: list[str] = []
        """What has been said of each call that was stopped."""
        self._stopped_call: FrameType | None = None
        self._slow_call: str | None = None
        """A description of the call that is taking long just now."""
        self._stopped_while_leaving: str | None = None

    def __enter__(self) -> Watchdog:
        self._watched, self._done = threading.get_ident(), threading.Event()
        self._outer = _innermost.get(self._watched)
        _innermost[self._watched] = self
        self._thread = threading.Thread(target=self._watch, name="playmat watchdog", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        slow = self._slow_call
        self._done.set()
        self._thread.join()
        self._stopped_call = None
        if self._outer:
            _innermost[self._watched] = self._outer
        else:
            del _innermost[self._watched]
        if isinstance(error, Hang):
            raise RuleError(str(error)) from error
        if isinstance(error, KeyboardInterrupt) and slow:
            error.add_note(slow)
        elif error is None and self._stopped_while_leaving:
            raise RuleError(self._stopped_while_leaving)

    def _watch(self) -> None:
        # Time is counted in samples, so that a process that was suspended is not taken to have hung.
        step = max(0.01, min(_SAMPLE_SECONDS, self._patience / 4, self._bot_patience / 4))
        ages: dict[FrameType, float] = {}
        while not self._done.wait(step):
            stack = list(_stack_of(self._watched)) if _innermost.get(self._watched) is self else []
            if any(str(frame.f_globals.get("__name__")).startswith(_DEBUGGERS) for frame in stack):
                stack = []
            ages = {frame: ages.get(frame, -step) + step for frame in reversed(stack)}
            self._stop_overdue_call(ages)

    def _stop_overdue_call(self, ages: dict[FrameType, float]) -> None:
        """`ages` has the seconds for which each frame of the stack has been there, outermost first."""
        leaving = self._leaving()
        calls = {frame: limit for frame in ages if (limit := self._limit(frame.f_code)) is not None}
        slow = [frame for frame in calls if ages[frame] >= min(calls[frame], _LEAVING_PATIENCE)]
        self._slow_call = _complaint(slow[-1], ages) if slow else None
        overdue = [frame for frame in slow if leaving or ages[frame] >= calls[frame]]
        if overdue and self._slow_call:
            if overdue[0] is not self._stopped_call:  # A rule that catches everything has to be told again.
                self._stopped_call = overdue[0]
                self.hangs.append(self._slow_call)
            self._stopped_while_leaving = self.hangs[-1] if leaving else None
            _raise_in(self._watched, type("Hang", (Hang,), {"complaint": self.hangs[-1]}))

    def _limit(self, code: CodeType) -> float | None:
        if code in _rule_callers or code.co_filename.startswith(RULES_FILE):
            return self._patience
        return self._bot_patience if code in _bot_callers else None


def _usual_patience() -> float:
    given = os.environ.get("PLAYMAT_PATIENCE") or _PATIENCE
    try:
        if float(given) > 0:
            return float(given)
    except ValueError:
        pass
    raise SetupError(f"PLAYMAT_PATIENCE must be a number of seconds above 0, or inf, got {shown(given)}")


def _stack_of(thread: int) -> Iterator[FrameType]:
    frame = sys._current_frames().get(thread)  # noqa: SLF001  # It is documented, in spite of its underscore.
    while frame:
        yield frame
        frame = frame.f_back


def _complaint(call: FrameType, ages: dict[FrameType, float]) -> str:
    """Blames the innermost frame that has been there for most of the call, since that is where the loop is."""
    frames = list(ages)
    lasting = [frame for frame in frames[frames.index(call) :] if ages[frame] >= ages[call] / 2]
    name, place = describe_stack(lasting)
    return f"{name} does not return ({place}): it was stopped after {round(ages[call], 1):g} s"


def _raise_in(thread: int, kind: type[BaseException]) -> None:
    import ctypes  # slow to import, and seldom needed

    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(kind))
