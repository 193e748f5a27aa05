"""Plays a trial in processes on this machine.

The standard library's pools either hang or give up when a worker is killed, so each worker here has its own pipe.
"""

from __future__ import annotations

import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Iterator
from multiprocessing.connection import wait
from typing import Any

from playmat import SetupError
from playmat_lab.trial import Batch, Trial
from playmat_lab.workers import WorkersLost

_TRIES = 3
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At Python's usual 700, collecting garbage takes a fortieth of a worker's time."""
_PR_SET_PDEATHSIG = 1
# A forked child would inherit the locks of the progress bar's thread, and Windows cannot fork.
_SPAWN = multiprocessing.get_context("spawn")


class _Worker:
    def __init__(self, trial: Trial) -> None:
        self.numbers: range | None = None
        try:
            self.pipe, far_end = _SPAWN.Pipe()
            self._process = _SPAWN.Process(target=_serve, args=(trial, far_end), daemon=True)
            with far_end, _ignoring_ctrl_c():
                self._process.start()
        except OSError as error:
            raise SetupError(f"cannot start a worker: {error.strerror}; try fewer --workers") from None

    def give(self, numbers: range) -> None:
        self.numbers = numbers
        with contextlib.suppress(OSError):  # If it has died, that shows when its answer is read.
            self.pipe.send(numbers)

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


class Processes:
    """`Workers` that are each started when there is a batch for one."""

    def __init__(self, trial: Trial, size: int) -> None:
        self.size = min(size, 61) if sys.platform == "win32" else size  # Windows can wait on no more pipes.
        self._trial = trial
        self._workers: list[_Worker] = []
        self._waiting: deque[range] = deque()
        self._deaths: Counter[range] = Counter()

    def start(self, numbers: range) -> None:
        self._waiting.append(numbers)
        self._hand_out()

    def collect(self, seconds: float) -> list[Batch]:
        busy: dict[Any, _Worker] = {worker.pipe: worker for worker in self._workers if worker.numbers}
        batches = []
        for worker in [busy[pipe] for pipe in wait(list(busy), seconds)]:
            try:
                batches.append(worker.pipe.recv())
                worker.numbers = None
            except (EOFError, OSError):
                self._replace_dead(worker)
        self._hand_out()
        return batches

    def close(self) -> None:
        while self._workers:
            self._workers.pop().end()

    def _hand_out(self) -> None:
        while self._waiting:
            idle = next((worker for worker in self._workers if not worker.numbers), None)
            if idle:
                idle.give(self._waiting.popleft())
            elif len(self._workers) < self.size:
                self._workers.append(_Worker(self._trial))
            else:
                return

    def _replace_dead(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        worker.end()
        if numbers := worker.numbers:
            self._deaths[numbers] += 1
            if self._deaths[numbers] == _TRIES:
                raise WorkersLost(
                    f"{_TRIES} workers died on game {numbers.start + 1} or soon after; "
                    "a plugin may be ending its process, or memory is short"
                )
            self._waiting.appendleft(numbers)


@contextlib.contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so prints no traceback if Ctrl-C comes while it is still importing."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


def _serve(trial: Trial, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _die_with_parent()
    # What a plugin prints must not get into the report.
    sys.stdout = sys.stderr
    with contextlib.suppress(OSError):
        os.dup2(2, 1)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            pipe.send(trial.play(pipe.recv()))


def _die_with_parent() -> None:
    """A parent that is killed cannot end its workers, and one that is busy would not notice the closed pipe."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    if sys.platform == "linux":  # This works even while a call into C keeps that thread from running.
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
