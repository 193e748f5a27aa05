"""How long a race took, and each person's best time under each set of rules."""

from __future__ import annotations

import contextlib
import json

from playmat.errors import SetupError
from playmat.play.runner import Runner
from playmat.support import paths
from playmat.support.files import write_text
from playmat.support.jsonable import jsonable

_MOST_KEPT = 2000


def time_remark(runner: Runner, keep: bool) -> str:
    """Returns the time of a race that has just ended, in words. With `keep`, people's best times are updated."""
    engine, result = runner.engine, runner.match.result
    if not (engine.game.real_time and result):
        return ""
    ms = _race_time(runner)
    remarks = [f"Time {_seconds(ms)}"]
    if keep and runner.setup.position is None and not result.is_tie:
        rules = json.dumps([engine.seats, jsonable(engine.options)], sort_keys=True)
        people = [runner.players[seat].name for seat in result.winners if seat in runner.people]
        for name in people:
            best = _update_best(f"{name.casefold()} {rules}", ms)
            if best is not None:
                remarks.append(f"a personal best for {name}!" if ms <= best else f"{name}'s best is {_seconds(best)}")
    return ", ".join(remarks)


def _race_time(runner: Runner) -> int:
    """Returns the game time without the opening countdown. A game that starts from a position has no countdown."""
    machine = runner.engine.machine
    opening = machine.phases[machine.start]
    if opening.countdown and opening.lasts_ms and runner.setup.position is None:
        return max(0, runner.match.time - opening.lasts_ms)
    return runner.match.time


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.1f} s"


def _update_best(key: str, ms: int) -> int | None:
    """Keeps a time if it is the best. Returns the best before it, or the time itself if it is the first.

    A file that cannot be read is left alone, and gives `None`.
    """
    path = paths.log_folder().with_name("best-times.json")
    try:
        bests = dict(json.loads(path.read_bytes())) if path.exists() else {}
        best = int(bests.get(key, ms))
    except (OSError, ValueError, TypeError, OverflowError, RecursionError):
        return None
    if ms <= best:
        bests.pop(key, None)  # The newest entry goes last, and the oldest are dropped.
        kept = dict([*bests.items(), (key, ms)][-_MOST_KEPT:])
        with contextlib.suppress(OSError, SetupError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_text(path, json.dumps(kept))
    return best
