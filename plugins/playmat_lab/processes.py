"""Plays a trial in processes on this machine.

The standard library's pools either hang or give up when a worker is killed, so each worker here has its own connection.
"""

from __future__ import annotations

import contextlib
import gc
import pickle
import sys
from collections import Counter, deque
from multiprocessing.connection import Connection, wait
from typing import Any

from playmat import ChildProcess, SetupError
from playmat_lab.trial import Batch, Trial
from playmat_lab.workers import WorkersLost

_TRIES = 3
_MAX_WORKERS_ON_WINDOWS = 61
"""Windows cannot wait on more connections at once."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""At Python's usual 700, collecting garbage takes a fortieth of a worker's time."""


class _Worker:
    def __init__(self, trial: Trial) -> None:
        self.numbers: range | None = None
        """The games that it is playing, or `None` while it is idle."""
        try:
            self.process = ChildProcess(_play_batches, trial)
        except OSError as error:
            raise SetupError(f"cannot start a worker: {error.strerror}; try fewer --workers") from None
        except pickle.PicklingError as error:
            raise SetupError(f"cannot give these rules to a worker: {error}") from None

    def give(self, numbers: range) -> None:
        self.numbers = numbers
        with contextlib.suppress(OSError):  # If it has died, that shows when its answer is read.
            self.process.connection.send(numbers)


class Processes:
    """`Workers` on this machine. Each is started only when there is a batch for it."""

    def __init__(self, trial: Trial, size: int) -> None:
        self.size = min(size, _MAX_WORKERS_ON_WINDOWS) if sys.platform == "win32" else size
        self._trial = trial
        self._workers: list[_Worker] = []
        self._waiting: deque[range] = deque()
        self._deaths: Counter[range] = Counter()
        """How many workers have died on each batch."""

    def start(self, numbers: range) -> None:
        self._waiting.append(numbers)
        self._hand_out()

    def collect(self, seconds: float) -> list[Batch]:
        busy: dict[Any, _Worker] = {worker.process.connection: worker for worker in self._workers if worker.numbers}
        batches = []
        for connection in wait(list(busy), seconds):
            worker = busy[connection]
            try:
                batches.append(worker.process.connection.recv())
                worker.numbers = None
            except (EOFError, OSError):
                self._on_worker_exit(worker)
        self._hand_out()
        return batches

    def close(self) -> None:
        while self._workers:
            self._workers.pop().process.close()

    def _hand_out(self) -> None:
        while self._waiting:
            idle = next((worker for worker in self._workers if not worker.numbers), None)
            if idle:
                idle.give(self._waiting.popleft())
            elif len(self._workers) < self.size:
                self._workers.append(_Worker(self._trial))
            else:
                return

    def _on_worker_exit(self, worker: _Worker) -> None:
        """Puts its batch back in the queue, unless that batch keeps killing workers."""
        self._workers.remove(worker)
        worker.process.close()
        if numbers := worker.numbers:
            self._deaths[numbers] += 1
            if self._deaths[numbers] == _TRIES:
                raise WorkersLost(
                    f"{_TRIES} workers died on game {numbers.start + 1} or soon after; "
                    "a plugin may be ending its process, or memory is short"
                )
            self._waiting.appendleft(numbers)


def _play_batches(connection: Connection[Any, Any], trial: Trial) -> None:
    """This is a worker's main function."""
    sys.stdout = sys.stderr  # Standard output is buffered, and would lose what a plugin printed when we are killed.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            connection.send(trial.play(connection.recv()))
