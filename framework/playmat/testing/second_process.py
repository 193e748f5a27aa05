"""Plays games again in another process, where Python hashes text differently and so orders sets differently."""

from __future__ import annotations

import contextlib
import json
import logging
import os
import pickle
import zlib
from collections.abc import Iterator, Sequence
from multiprocessing.connection import Connection
from typing import Any

from playmat.engine.rules import Rules, engine_of
from playmat.errors import FAILURES, PlaymatError
from playmat.loading.child_process import ChildProcess
from playmat.loading.watchdog import Watchdog
from playmat.model.dice import Dice
from playmat.model.series import Fixture
from playmat.model.state import Result
from playmat.play.match import Match
from playmat.support.jsonable import jsonable
from playmat.testing.openings import Opening
from playmat.testing.script import Fault, Input, play

Games = Sequence[tuple[Opening, Sequence[Input]]]
Trace = list[int]
"""The checksums of a game: at its start, after each of its first steps, and at its end."""

_STEPS_COMPARED = 150
"""After these, only the end of a game is compared."""
_ACTIONS_COMPARED = 12
_FIXTURES_COMPARED = 50
_DETAIL = (
    "another process plays another game: a rule depends on the order of a set, or on `hash` or `id`; "
    "sort what comes out of a set"
)


def compare_with_second_process(games: Games) -> Fault | None:
    """Returns the shortest game that goes differently in a second process, as a fault."""
    try:
        their_traces = _trace_in_second_process(games)
    except (OSError, pickle.PickleError) as error:
        logging.getLogger("playmat").warning("the games were not played again in a second process: %s", error)
        return None
    faults = []
    for (opening, steps), theirs in zip(games, their_traces, strict=True):
        ours = _trace(opening, steps)
        if ours != theirs:
            faults.append(Fault("replay", _DETAIL, opening.seed, _steps_until(ours, theirs, steps), opening.earlier))
    return min(faults, key=lambda fault: len(fault.steps), default=None)


def _steps_until(ours: Trace, theirs: Trace, steps: Sequence[Input]) -> Sequence[Input]:
    """Returns the steps that lead to the first difference between two traces."""
    for done, (our_checksum, their_checksum) in enumerate(zip(ours, theirs, strict=False)):
        if our_checksum != their_checksum and done <= _STEPS_COMPARED:
            return steps[:done]
    return steps


def _trace_in_second_process(games: Games) -> list[Trace]:
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    with ChildProcess(_send_traces, games, environment={"PYTHONHASHSEED": hash_seed}, quiet=True) as child:
        try:
            answer: list[Trace] | str = child.connection.recv()
        except EOFError:
            answer = "it ended early"
    if isinstance(answer, str):
        raise ChildProcessError(answer)
    return answer


def _send_traces(connection: Connection[Any, Any], games: Games) -> None:
    """This is the second process's main function. It sends the traces, or the text of its failure."""
    try:
        with Watchdog():
            connection.send([_trace(opening, steps) for opening, steps in games])
    except FAILURES as error:
        connection.send(f"{type(error).__name__}: {error}")


def _trace(opening: Opening, steps: Sequence[Input]) -> Trace:
    trace = []
    with contextlib.suppress(PlaymatError):
        for summary in _summaries(opening, steps):
            trace.append(zlib.crc32(repr(jsonable(summary)).encode()))
    return trace


def _summaries(opening: Opening, steps: Sequence[Input]) -> Iterator[object]:
    match = opening.match()
    yield _summary(match), list(_fixtures(opening.rules, opening.seed))
    for step in steps[:_STEPS_COMPARED]:
        play(match, step)
        yield _summary(match)
    play(match, *steps[_STEPS_COMPARED:])
    yield _summary(match)


def _summary(match: Match) -> list[object]:
    """Returns what a log records of the state, and the order of the first actions, since bots choose by it."""
    first_actions = []
    for seat in range(match.state.seats):
        actions = match.legal_actions(seat)
        first_actions.append([str(actions[index]) for index in range(min(len(actions), _ACTIONS_COMPARED))])
    position = json.dumps(jsonable(match.position()), sort_keys=True)
    return [position, match.state.phase, match.state.turn, match.result, first_actions]


def _fixtures(rules: Rules, seed: int) -> Iterator[tuple[str, ...]]:
    """Yields who plays each of the first games of the series, if the first seat always wins."""
    engine = engine_of(rules)
    entrants = tuple(f"P{number}" for number in range(engine.selection.players))
    series = engine.call("series", entrants, Dice(seed))
    result = None
    for _ in range(_FIXTURES_COMPARED):
        fixture = engine.resume(series, result)
        if not isinstance(fixture, Fixture):
            return
        yield fixture.names
        result = Result([0], "check")
