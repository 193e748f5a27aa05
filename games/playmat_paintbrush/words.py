"""Paintbrush's results, refusals, actions and events in the players' words."""

from __future__ import annotations

import playmat
from playmat import Acted, Refused, Result, Rules, State, who
from playmat_paintbrush.board import Board
from playmat_paintbrush.moves import Move, Passed, Place
from playmat_paintbrush.paint import BrushMade, Painted
from playmat_paintbrush.scoring import BRUSH_UNIT, amount, best, tie_holders, total
from playmat_paintbrush.setup import Arrange, Colour

_REFUSALS = {
    "occupied": "there is already a tile there",
    "detached": "a tile must touch the others",
    "no-tile": "there is no tile there",
    "split": "lifting that tile would split the shape",
    "colour-taken": "that colour is taken",
}
_ACTIONS: dict[type, tuple[str, str]] = {
    Place: ("Place your brush", "placed a brush"),
    Move: ("Move a tile", "moved a tile"),
    Colour: ("Change colour", "changed colour"),
    Arrange: ("Lay the tiles out", "laid the tiles out"),
}


@playmat.rule
def wording(state: State[Board], subject: object, rules: Rules) -> str | None:
    match subject:
        case Result():
            return _result(state, subject, rules)
        case Refused(code="bad-shape") if subject.message.endswith("more than once"):
            return _REFUSALS["occupied"]
        case Refused():
            return _REFUSALS.get(subject.code)
        case Acted(seat, action) if type(action) in _ACTIONS:
            return f"{who(seat)} {_ACTIONS[type(action)][1]}"
        case BrushMade(seat):
            return f"A new brush for {who(seat)}"
        case Passed(seat):
            return f"No move for {who(seat)}"
        case Painted():
            return ""
    return _ACTIONS[type(subject)][0] if type(subject) in _ACTIONS else None


def _result(state: State[Board], result: Result, rules: Rules) -> str | None:
    """The score, where that is what decided it."""
    sides, unit = rules.sides(state), rules.score_unit(state)
    if result.reason == "conceded" or list(result.winners) != best(state, sides, rules):
        return None
    top, *rest = sorted((total(state, side, rules) for side in sides), reverse=True)
    if result.is_tie or not rest:
        why = f"{amount(top, unit)} each"
    elif not tie_holders(state, rules):
        why = f"{amount(top, unit)} to {rest[0]}"
    elif unit == BRUSH_UNIT:
        why = f"level on {amount(top, unit)}, but there first"
    else:
        why = f"level on {amount(top, unit)}, but with the earlier last brush"
    return f"{result.headline}: {why}" + ". Nobody can move" * (result.reason == "no-moves")
