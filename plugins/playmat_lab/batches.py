"""Hands a trial out in batches, and hands the games on in order, with only a few in memory at a time."""

from __future__ import annotations

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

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


def run(trial: Trial, effort: Effort, take: Callable[[Game], None]) -> BaseException | None:
    """Give `take` each game in order. If the run is cut short, returns what to raise once the rest is reported."""
    stamps = _stamps(trial)
    crew: Workers = Processes(trial, effort.workers) if effort.scheduler is None else Cluster(trial, effort.scheduler)
    stop: BaseException | None = None
    done, start = 0, time.monotonic()
    with contextlib.closing(crew), _deferring_ctrl_c() as interrupted, _progress() as progress:
        bar = progress.add_task("", total=effort.games)
        try:
            for games in _in_order(crew, effort.games):
                for game in games:
                    take(game)
                done += len(games)
                progress.update(bar, completed=done)
                if interrupted.is_set():
                    stop = KeyboardInterrupt()
                if stop or (done and effort.seconds and time.monotonic() - start > effort.seconds):
                    break
        except WorkersLost as error:
            stop = error
    if done < effort.games:
        late = f"time is up ({effort.seconds} s without --games) after {done:,} games; ask for more with --games N"
        late += ", or seat quicker bots with --player A:easy --player B:easy"
        remark(f"stopped after {done:,} of {effort.games:,} games" if stop else late)
    if _stamps(trial) != stamps:
        remark("a plugin file changed during the run, so these games may not all have had the same rules")
    return stop


def _in_order(crew: Workers, games: int) -> Iterator[list[Game]]:
    """The next few games, or none if they take a while. A slow batch holds up the start of far later ones."""
    early: dict[int, Batch] = {}
    started = taken = out = 0
    size = 1
    while taken < games:
        while started < games and out < _BATCHES_A_WORKER * crew.size:
            # Batches shrink towards the end, so that the workers finish together.
            numbers = range(started, started + max(1, min(size, (games - started) // (2 * crew.size))))
            crew.start(numbers)
            started, out = numbers.stop, out + 1
        early |= {batch.numbers.start: batch for batch in crew.collect(_POLL_SECONDS)}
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


def _progress() -> Progress:
    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=4)


def _stamps(trial: Trial) -> list[int | None]:
    paths = map(Path, trial.setups[0].plugins)
    return [path.stat().st_mtime_ns if path.exists() else None for path in paths]
