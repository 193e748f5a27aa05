"""Splits a trial into batches for the workers, and passes their games on in order. Few are in memory at a time."""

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
from playmat_lab.trial import Batch, Failure, Outcome, Trial
from playmat_lab.workers import Workers, WorkersLost

_BATCH_SECONDS = 0.15
_MAX_BATCH_GAMES = 200
_BATCHES_PER_WORKER = 4
_POLL_SECONDS = 0.1

Game = tuple[Outcome, ...]
"""One seed's outcome under each set-up of the trial."""
Report = Callable[[int, float], None]
"""It is called with the number of games done, and with how much of the effort is spent, from 0 to 1."""


class GameFailed(RuleError):
    """A rule or a bot failed in one game of the trial."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(f"{failure.cause}\n{failure.how_to_see}")
        self.cause = failure.cause


class Ending(NamedTuple):
    """How a run ended."""

    games: int
    is_out_of_time: bool = False
    error: BaseException | None = None
    """What cut the run short. The caller raises it after reporting the finished games."""


def run(trial: Trial, effort: Effort, take: Callable[[Game], object], report: Report, first: int = 0) -> Ending:
    """Gives `take` each game in order, until it returns true or the effort is spent.

    To go on with a trial, give the number of games that it has had as `first`. They count towards `effort.games`.
    """
    file_times = _plugin_file_times(trial)
    workers: Workers = (
        Processes(trial, effort.workers) if effort.scheduler is None else Cluster(trial, effort.scheduler)
    )
    with contextlib.closing(workers), _deferring_ctrl_c() as interrupted:
        ending = _take_all(workers, effort, take, report, interrupted, first)
    if _plugin_file_times(trial) != file_times:
        remark("a plugin file changed during the run, so these games may not all have had the same rules")
    return ending


def _take_all(
    workers: Workers,
    effort: Effort,
    take: Callable[[Game], object],
    report: Report,
    interrupted: threading.Event,
    first: int,
) -> Ending:
    done = first
    start = time.monotonic()
    try:
        for games in _in_order(workers, first, effort.games):
            for game in games:
                done += 1
                if take(game) or done == effort.games:
                    return Ending(done)
            spent = (time.monotonic() - start) / effort.seconds if effort.seconds else 0
            report(done, min(1, max(spent, done / effort.games)))
            if interrupted.is_set():
                return Ending(done, error=KeyboardInterrupt())
            if spent >= 1:
                return Ending(done, is_out_of_time=True)
    except WorkersLost as error:
        return Ending(done, error=error)
    return Ending(done)


def _in_order(workers: Workers, first: int, games: int) -> Iterator[list[Game]]:
    """Yields the next few games, or an empty list whenever it has waited a moment.

    Only so many batches are out at once, so a slow one holds up the start of far later ones.
    """
    finished: dict[int, Batch] = {}  # These are keyed by their first game, and wait for the batches before them.
    games_started = games_taken = first
    batches_out = 0
    batch_size = 1
    while games_taken < games:
        while games_started < games and batches_out < _BATCHES_PER_WORKER * workers.size:
            # Batches shrink towards the end, so that the workers finish together.
            share_of_rest = (games - games_started) // (2 * workers.size)
            numbers = range(games_started, games_started + max(1, min(batch_size, share_of_rest)))
            workers.start(numbers)
            games_started = numbers.stop
            batches_out += 1
        for batch in workers.collect(_POLL_SECONDS):
            finished[batch.numbers.start] = batch
        yield []
        while games_taken in finished:
            batch = finished.pop(games_taken)
            yield batch.games
            if batch.failure:
                raise GameFailed(batch.failure)
            games_taken = batch.numbers.stop
            batches_out -= 1
            batch_size = _next_batch_size(batch)


def _next_batch_size(last: Batch) -> int:
    """Returns how many games should take about `_BATCH_SECONDS`. The size grows at most fourfold at a time."""
    fitting = int(len(last.numbers) * _BATCH_SECONDS / max(last.seconds, 1e-6))
    return min(fitting, 4 * len(last.numbers), _MAX_BATCH_GAMES)


@contextlib.contextmanager
def _deferring_ctrl_c() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets the event, so that no game is left half counted. The second acts at once."""
    interrupted = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield interrupted
        return

    def on_ctrl_c(*_: object) -> None:
        interrupted.set()
        signal.signal(signal.SIGINT, usual_handler)

    usual_handler = signal.signal(signal.SIGINT, on_ctrl_c)
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, usual_handler)


def _plugin_file_times(trial: Trial) -> list[int | None]:
    paths = [Path(plugin) for plugin in trial.setups[0].plugins if isinstance(plugin, str)]
    return [path.stat().st_mtime_ns if path.exists() else None for path in paths]
