"""How long a race took, and each person's best time under each set of rules."""

from __future__ import annotations

import contextlib
import json
import os
import tempfile
from pathlib import Path

from playmat.play.runner import Runner
from playmat.support import paths
from playmat.support.jsonable import jsonable

_MOST_KEPT = 2000


def time_remark(runner: Runner, keep: bool) -> str:
    """For a game that has just ended. With `keep`, a person's winning time is compared with their best, and kept."""
    engine, result = runner.engine, runner.match.result
    if not (engine.game.real_time and result):
        return ""
    opening = engine.machine.phases[engine.machine.start]
    is_dealt = runner.setup.position is None
    ms = max(0, runner.match.time - ((opening.lasts_ms or 0) if opening.countdown and is_dealt else 0))
    people = [runner.players[seat].name for seat in result.winners if not runner.players[seat].bot]
    remarks = [f"Time {_seconds(ms)}"]
    if keep and is_dealt and not result.is_tie:
        rules = json.dumps([engine.seats, jsonable(engine.options)], sort_keys=True)
        for name in people:
            best = _swap_best(f"{name.casefold()} {rules}", ms)
            if best is not None:
                remarks.append(f"a personal best for {name}!" if ms <= best else f"{name}'s best is {_seconds(best)}")
    return ", ".join(remarks)


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.1f} s"


def _swap_best(key: str, ms: int) -> int | None:
    """The best time before this one, or this one if it is the first. A file that cannot be read is left alone."""
    path = paths.log_folder().with_name("best-times.json")
    try:
        bests = dict(json.loads(path.read_bytes())) if path.exists() else {}
        best = int(bests.get(key, ms))
    except (OSError, ValueError, TypeError, OverflowError, RecursionError):
        return None
    if ms <= best:
        bests.pop(key, None)
        with contextlib.suppress(OSError):
            _replace(path, json.dumps(dict([*bests.items(), (key, ms)][-_MOST_KEPT:])))
    return best


def _replace(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as file:
        file.write(text)
    os.replace(file.name, path)
