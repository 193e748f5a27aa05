"""Hands a trial out in batches, and hands the games on in order, with only a few in memory at a time."""

from __future__ import annotations

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from playmat import RuleError
from playmat_lab.dask_cluster import Cluster
from playmat_lab.flags import Effort, remark
from playmat_lab.processes import Processes
from playmat_lab.trial import Batch, Outcome, Trial
from playmat_lab.workers import Workers, WorkersLost

_BATCH_SECONDS = 0.15
_MOST_IN_A_BATCH = 200
_BATCHES_A_WORKER = 4
_POLL_SECONDS = 0.1

Game = tuple[Outcome, ...]
Report = Callable[[int, float], None]
"""Is told how many games are done, and how much of the effort is spent, from 0 to 1."""


class Ending(NamedTuple):
    """How a run ended."""

    games: int
    is_late: bool = False
    """The time was up."""
    error: BaseException | None = None
    """What cut it short, to be raised once the finished games are reported."""


def run(trial: Trial, effort: Effort, take: Callable[[Game], object], report: Report) -> Ending:
    """Give `take` each game in order, until it returns true or the effort is spent."""
    stamps = _stamps(trial)
    workers: Workers = (
        Processes(trial, effort.workers) if effort.scheduler is None else Cluster(trial, effort.scheduler)
    )
    with contextlib.closing(workers), _deferring_ctrl_c() as interrupted:
        ending = _take_all(workers, effort, take, report, interrupted)
    if _stamps(trial) != stamps:
        remark("a plugin file changed during the run, so these games may not all have had the same rules")
    return ending


def _take_all(
    workers: Workers, effort: Effort, take: Callable[[Game], object], report: Report, interrupted: threading.Event
) -> Ending:
    done, start = 0, time.monotonic()
    try:
        for games in _in_order(workers, effort.games):
            for game in games:
                done += 1
                if take(game) or done == effort.games:
                    return Ending(done)
            spent = (time.monotonic() - start) / effort.seconds if effort.seconds else 0
            report(done, min(1, max(spent, done / effort.games)))
            if interrupted.is_set():
                return Ending(done, error=KeyboardInterrupt())
            if spent >= 1:
                return Ending(done, is_late=True)
    except WorkersLost as error:
        return Ending(done, error=error)
    return Ending(done)


def _in_order(workers: Workers, games: int) -> Iterator[list[Game]]:
    """The next few games, or none if they take a while. A slow batch holds up the start of far later ones."""
    early: dict[int, Batch] = {}
    started = taken = out = 0
    size = 1
    while taken < games:
        while started < games and out < _BATCHES_A_WORKER * workers.size:
            # Batches shrink towards the end, so that the workers finish together.
            numbers = range(started, started + max(1, min(size, (games - started) // (2 * workers.size))))
            workers.start(numbers)
            started, out = numbers.stop, out + 1
        early |= {batch.numbers.start: batch for batch in workers.collect(_POLL_SECONDS)}
        yield []
        while batch := early.pop(taken, None):
            yield batch.games
            if batch.failure:
                raise RuleError(batch.failure)
            taken, out = batch.numbers.stop, out - 1
            fitting = int(len(batch.numbers) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
            size = min(fitting, 4 * len(batch.numbers), _MOST_IN_A_BATCH)


@contextlib.contextmanager
def _deferring_ctrl_c() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets the event, so that no game is left half counted. The second acts at once."""
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupted
        return

    def note(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual)


def _stamps(trial: Trial) -> list[int | None]:
    paths = map(Path, trial.setups[0].plugins)
    return [path.stat().st_mtime_ns if path.exists() else None for path in paths]
