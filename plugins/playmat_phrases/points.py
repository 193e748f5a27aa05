"""The points that house rules give and take, on top of a game's own scores, and news of any change in a score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

import playmat
from playmat import Rules, Step


def scores(memory: tuple[tuple[int, int], ...], result: Sequence[int]) -> list[int]:
    given = dict(memory)
    return [score + given.get(seat, 0) for seat, score in enumerate(result)]


# The memory pairs each seat with the points that house rules have given it.
POINTS = playmat.Variant("points-from-house-rules", rules=[scores], memory=())


def add_points(step: Step[Any], seat: int, points: int) -> None:
    given = dict(step.state.memory[POINTS.name])
    given[seat] = given.get(seat, 0) + points
    step.remember(POINTS, tuple(given.items()))


@attrs.frozen
class ScoreChanged(playmat.Event):
    seat: int
    before: int
    after: int


def settle(step: Step[Any], memory: tuple[int, ...], rules: Rules) -> None:
    latest = tuple(rules.scores(step.state))
    if latest == memory:
        return
    step.remember(WATCH, latest)
    for seat, before in enumerate(memory):
        if latest[seat] != before:
            step.emit(ScoreChanged(seat, before, latest[seat]))


def wording(subject: object, result: str | None) -> str | None:
    return "" if isinstance(subject, ScoreChanged) else result


# The memory is the scores as they were last seen.
WATCH = playmat.Variant("watching-the-scores", rules=[settle, wording], memory=())
