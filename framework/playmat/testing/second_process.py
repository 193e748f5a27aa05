"""Plays games again in another process, where Python hashes text differently and so orders sets differently."""

from __future__ import annotations

import contextlib
import json
import logging
import os
import pickle
import subprocess
import sys
import zlib
from collections.abc import Iterator, Sequence

from playmat.engine.rules import Rules, engine_of
from playmat.errors import PlaymatError
from playmat.loading.watchdog import Watchdog
from playmat.model.dice import Dice
from playmat.model.series import Fixture
from playmat.model.state import Result
from playmat.support.jsonable import jsonable
from playmat.testing.openings import Opening
from playmat.testing.script import Fault, Input, play

Games = Sequence[tuple[Opening, Sequence[Input]]]

_STEPS_WATCHED = 150
"""After these, only the end of a game is compared."""
_ACTIONS_COMPARED = 12
_FIXTURES_COMPARED = 50
_HINT = "a rule depends on the order of a set, or on `hash` or `id`; sort what comes out of a set"


def compare_with_second_process(games: Games) -> Fault | None:
    try:
        theirs = _run_second_process(pickle.dumps(games))
    except (OSError, ValueError, TypeError, AttributeError, pickle.PicklingError) as error:
        logging.getLogger("playmat").warning("the games could not be played again in a second process: %s", error)
        return None
    faults = []
    for (opening, steps), ours, other in zip(games, _traces(games), theirs, strict=True):
        if ours != other:
            done = next((n for n, pair in enumerate(zip(ours, other, strict=False)) if pair[0] != pair[1]), len(steps))
            shown = steps[:done] if done <= _STEPS_WATCHED else steps
            detail = f"another process plays another game: {_HINT}"
            faults.append(Fault("replay", detail, opening.seed, shown, opening.earlier))
    return min(faults, key=lambda fault: len(fault.steps), default=None)


def _run_second_process(request: bytes) -> list[list[int]]:
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    done = subprocess.run(
        [sys.executable, "-P", "-c", f"import {__name__} as it; it.answer()"],
        input=request,
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
    )
    if done.returncode:
        raise OSError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    traces: list[list[int]] = json.loads(done.stdout.rpartition(b"\n")[2])
    return traces


def _traces(games: Games) -> list[list[int]]:
    traces: list[list[int]] = []
    for opening, steps in games:
        traces.append([])
        with contextlib.suppress(PlaymatError):
            for signs in _signs(opening, steps):
                traces[-1].append(zlib.crc32(repr(jsonable(signs)).encode()))
    return traces


def _signs(opening: Opening, steps: Sequence[Input]) -> Iterator[object]:
    """What a log records of each state, and the order of the actions, from which bots choose."""
    match, rules = opening.match(), opening.rules

    def signs() -> list[object]:
        legal = [match.legal_actions(seat) for seat in range(rules.seats)]
        first = [[str(actions[n]) for n in range(min(len(actions), _ACTIONS_COMPARED))] for actions in legal]
        where = json.dumps(jsonable(match.position()), sort_keys=True)
        return [where, match.state.phase, match.state.turn, match.result, first]

    yield signs(), list(_fixtures(rules, opening.seed))
    for step in steps[:_STEPS_WATCHED]:
        play(match, step)
        yield signs()
    play(match, *steps[_STEPS_WATCHED:])
    yield signs()


def _fixtures(rules: Rules, seed: int) -> Iterator[tuple[str, ...]]:
    engine, result = engine_of(rules), None
    series = engine.call("series", tuple(f"P{number}" for number in range(engine.selection.players)), Dice(seed))
    for _ in range(_FIXTURES_COMPARED):
        if not isinstance(fixture := engine.resume(series, result), Fixture):
            return
        yield fixture.names
        result = Result([0], "check")


def answer() -> None:
    """The second process's part. Its last line is the answer, whatever the plugins print before it."""
    with Watchdog():
        traces = _traces(pickle.load(sys.stdin.buffer))
    print("", json.dumps(traces), sep="\n", end="")
