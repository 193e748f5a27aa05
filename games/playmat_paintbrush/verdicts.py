"""The scores, and who wins a game that is not played out: one that is already decided, or given up."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Result, Rules, State, Variant
from playmat_paintbrush.board import BRUSHES, Board, brush_faces
from playmat_paintbrush.scoring import Counted, best_seats, best_seats_by, what_is_counted

_HOOKS_THAT_MAY_UPSET_A_LEAD = (
    # These get a step during play, with which a rule can end the game or repaint any tile.
    "punish",
    "after_refusal",
    "after_action",
    "on_event",
    "on_turn",
    "on_timer",
    "timed_action",
    "settle",
    # These say how the game ends, whose scores add up, and which canvases are still to be won.
    "outcome",
    "sides",
    "unpaintable",
)


@playmat.rule
def scores(state: State[Board], rules: Rules) -> list[int]:
    """House rules change a score through Paintbrush's own hook, `score`."""
    return [rules.score(state, seat) for seat in range(state.seats)]


@playmat.rule
def decided(state: State[Board], rules: Rules) -> Sequence[int] | None:
    """Returns the leaders, if they would still lead whichever seat got every canvas that is left."""
    if state.phase != "moving" or any(_may_upset_a_lead(variant) for variant in rules.variants):
        return None
    counted = what_is_counted(state, rules)
    if counted is None:
        return None

    board = state.table
    leaders = list(rules.leaders(state))
    unpaintable = rules.unpaintable(state)
    canvases = [cell for cell, faces in board.tiles.items() if faces not in BRUSHES and cell not in unpaintable]
    for seat in range(state.seats):
        final_board = board.with_faces(dict.fromkeys(canvases, brush_faces(seat)))
        if best_seats_by(_scores(final_board, counted), final_board, rules.sides(state)) != leaders:
            return None
    return leaders


def _may_upset_a_lead(variant: Variant) -> bool:
    """Returns whether a side that cannot be caught might still lose, for all that the variant tells us."""
    if variant.has_rule("leaders") or variant.has_rule("lowest_wins"):
        return True
    if variant.has_rule("decided"):
        # It gets our answer as `result`, and will keep it or change it.
        return False
    if variant.actions or variant.phases:
        return True
    return any(variant.has_rule(hook) for hook in _HOOKS_THAT_MAY_UPSET_A_LEAD)


def _scores(board: Board, counted: Counted) -> Sequence[int]:
    if counted == "brushes":
        return board.brushes
    return [board.faces_of(seat) for seat in range(len(board.brushes))]


@playmat.rule
def concession(state: State[Board], seat: int, rules: Rules) -> Result:
    """The leaders win or, if it is they who give up, the best of the other sides."""
    winners = rules.leaders(state)
    if seat in winners:
        rivals = [side for side in rules.sides(state) if seat not in side]
        winners = best_seats(state, rivals, rules)
    return Result(winners, "conceded")
