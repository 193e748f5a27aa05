"""Who wins a game that is not played out: one that is already decided, or given up."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

import playmat
from playmat import Result, Rules, State, Variant
from playmat_paintbrush.board import BRUSHES, Board
from playmat_paintbrush.scoring import POINT_UNIT, best, unit_of


@playmat.rule
def decided(state: State[Board], rules: Rules) -> Sequence[int] | None:
    """The leaders, if they would still lead whichever seat got every canvas that is left."""
    if state.phase != "moving" or any(map(_may_end_otherwise, rules.variants)):
        return None
    board, leaders, spared = state.table, list(rules.leaders(state)), rules.unpaintable(state)
    canvases = [cell for cell, faces in board.tiles.items() if faces not in BRUSHES and cell not in spared]
    with contextlib.suppress(Exception):  # A rule may rely on being asked only about the real board.
        ends = (board.with_faces(dict.fromkeys(canvases, str(seat) * 6)) for seat in range(state.seats))
        if all(list(rules.leaders(state._replace(table=end))) == leaders for end in ends):
            return None if unit_of(state, rules) == POINT_UNIT else leaders
    return None


def _may_end_otherwise(variant: Variant) -> bool:
    """Its ending need not go to the leader. If it does, the variant says so by having a `decided` rule."""
    names = [name for namespace in variant.namespaces for name in ("outcome", "decided") if name in namespace]
    return "outcome" in names and "decided" not in names


@playmat.rule
def concession(state: State[Board], seat: int, rules: Rules) -> Result:
    leaders = rules.leaders(state)
    others = [side for side in rules.sides(state) if seat not in side]
    return Result(best(state, others, rules) if seat in leaders else leaders, "conceded")
