"""Who is ahead, by how much, and what the score counts."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Sequence

from playmat import Rules, State
from playmat_paintbrush.board import Board
from playmat_paintbrush.hexes import Cell

BRUSH_UNIT, FACE_UNIT, POINT_UNIT = ("brush", "brushes"), ("face", "faces"), ("point", "points")


Side = Sequence[int]


def total(state: State[Board], side: Side, rules: Rules) -> int:
    return sum(rules.score(state, seat) for seat in side)


def best(state: State[Board], sides: Iterable[Side], rules: Rules) -> list[int]:
    """The seats of the side with the best score, and among equals of the one that got there first."""
    ranks = {
        seat: (total(state, side, rules), -max(state.table.reached[one] for one in side))
        for side in sides
        for seat in side
    }
    return sorted(seat for seat, rank in ranks.items() if rank == max(ranks.values()))


def tie_holders(state: State[Board], rules: Rules) -> Sequence[int]:
    """The seats that would win now although another side has their score."""
    leaders = rules.leaders(state)
    scores = {seat: total(state, side, rules) for side in rules.sides(state) for seat in side}
    is_level = leaders and any(scores[seat] == scores[leaders[0]] for seat in scores if seat not in leaders)
    return leaders if is_level else ()


def sample(state: State[Board]) -> State[Board]:
    """A made-up state to try the scoring rules on. Seat 0 leads in every way, with brushes that do not touch."""
    row = ["000000", "0.01..", "000000", "......", *(str(seat) * 6 for seat in range(1, state.seats))]
    brushes = (2,) + (1,) * (state.seats - 1)
    tiles = {Cell(q, 0): faces for q, faces in enumerate(row)}
    return state._replace(table=Board.of(tiles, state.table.colours, brushes))


def unit_of(state: State[Board], rules: Rules) -> tuple[str, str]:
    with contextlib.suppress(Exception):  # A rule may rely on being asked only about the real board.
        tried = [
            (one.table, seat, rules.score(one, seat)) for one in (sample(state), state) for seat in range(one.seats)
        ]
        if all(score == board.brushes[seat] for board, seat, score in tried):
            return BRUSH_UNIT
        if all(score == board.faces_of(seat) for board, seat, score in tried):
            return FACE_UNIT
    return POINT_UNIT


def amount(score: int, unit: tuple[str, str]) -> str:
    return f"{score} {unit[score != 1]}"
