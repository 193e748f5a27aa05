"""Who leads as one game goes on."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from playmat import Rules, State
from playmat_lab import late_hooks
from playmat_lab.played import PlayedGame

Yardstick = Literal["scores", "evaluate"]
"""The hook that says who leads."""
YARDSTICKS: tuple[Yardstick, ...] = ("scores", "evaluate")
STAGES = range(10, 100, 10)
"""How far a game has got, in per cent of its moves."""

Side = tuple[int, ...]


class Lead(NamedTuple):
    changes: int
    """How often one side took the lead from another, at the finish included."""
    behind_at: tuple[int, ...]
    """The stages at which a rival was ahead of the side that went on to win."""


def follow_lead(game: PlayedGame) -> dict[Yardstick, Lead]:
    """Returns the course of the lead by each yardstick that put somebody ahead before the end."""
    sides = late_hooks.sides(game.rules, game.start)
    moments = dict(_fair_moments(game))
    leads = {}
    for yardstick in YARDSTICKS:
        fronts = {made: _in_front(game.rules, state, sides, yardstick) for made, state in moments.items()}
        if any(len(front) < len(sides) for front in fronts.values()):
            leads[yardstick] = _lead(game, fronts, sides)
    return leads


def _fair_moments(game: PlayedGame) -> Iterator[tuple[int, State[Any]]]:
    """Yields the state at the start of each round, with the number of moves made. In a race, that is every move.

    Within a round, whoever has just had their turn would always seem to have taken the lead.
    """
    have_moved: set[int] = set()
    previous = None
    for made, move in enumerate(game.moves):
        is_new_turn = move.seat != previous or bool(move.before.choosers)
        if made == 0 or move.is_in_a_race or (is_new_turn and move.seat in have_moved):
            have_moved.clear()
            yield made, move.before
        have_moved.add(move.seat)
        previous = move.seat


def _in_front(rules: Rules, state: State[Any], sides: list[Side], yardstick: Yardstick) -> list[Side]:
    """Returns the sides that nobody is ahead of."""
    merits: Sequence[float]
    if yardstick == "evaluate":
        merits = [sum(rules.evaluate(state, seat) for seat in side) / len(side) for side in sides]
    else:
        scores = late_hooks.scores(rules, state) or (0,) * state.seats
        sign = -1 if late_hooks.lowest_wins(rules) else 1
        merits = [sign * sum(scores[seat] for seat in side) for side in sides]
    best = max(merits)
    return [side for side, merit in zip(sides, merits, strict=True) if merit == best]


def _lead(game: PlayedGame, fronts: dict[int, list[Side]], sides: list[Side]) -> Lead:
    leaders = [front[0] for front in fronts.values() if len(front) == 1]
    winner = next((side for side in sides if side[0] in game.winners), None)
    behind_at = []
    if winner:
        leaders.append(winner)
        for stage in STAGES:
            latest = max(made for made in fronts if 100 * made <= stage * len(game.moves))
            if winner not in fronts[latest]:
                behind_at.append(stage)
    return Lead(sum(leader != following for leader, following in itertools.pairwise(leaders)), tuple(behind_at))
