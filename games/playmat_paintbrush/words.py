"""Paintbrush's results, refusals, actions and events in the players' words."""

from __future__ import annotations

import playmat
from playmat import Acted, Refused, Result, Rules, State, who
from playmat_paintbrush.board import Board
from playmat_paintbrush.moves import Move, Passed, Place
from playmat_paintbrush.paint import BrushMade, Painted
from playmat_paintbrush.scoring import BRUSH_UNIT, best_seats, side_score, tie_holders, with_unit
from playmat_paintbrush.setup import Arrange, Colour

_REFUSALS = {
    "occupied": "there is already a tile there",
    "detached": "a tile must touch the others",
    "no-tile": "there is no tile there",
    "split": "lifting that tile would split the shape",
    "colour-taken": "that colour is taken",
}
_BUTTONS: dict[type, str] = {
    Place: "Place your brush",
    Move: "Move a tile",
    Colour: "Change colour",
    Arrange: "Lay the tiles out",
}
_REPORTS: dict[type, str] = {
    Place: "placed a brush",
    Move: "moved a tile",
    Colour: "changed colour",
    Arrange: "laid the tiles out",
}


@playmat.rule
def wording(state: State[Board], subject: object, rules: Rules) -> str | None:
    match subject:
        case Result():
            return _result_with_score(state, subject, rules)
        case Refused():
            return _REFUSALS.get(subject.code)
        case Acted(seat, action) if type(action) in _REPORTS:
            return f"{who(seat)} {_REPORTS[type(action)]}"
        case BrushMade(seat):
            return f"A new brush for {who(seat)}"
        case Passed(seat):
            return f"No move for {who(seat)}"
        case Painted():
            return ""
    return _BUTTONS.get(type(subject))


def _result_with_score(state: State[Board], result: Result, rules: Rules) -> str | None:
    """Returns the result with the score that decided it, or `None` for the usual words."""
    sides = rules.sides(state)
    if result.reason in ("conceded", "house-rule", "unfinished"):
        return None
    if list(result.winners) != best_seats(state, sides, rules):
        return result.headline
    unit = rules.score_unit(state)
    side_scores = [side_score(state, side, rules) for side in sides]
    best_score, *other_scores = sorted(side_scores, reverse=not rules.lowest_wins())
    score = with_unit(best_score, unit)
    if result.is_tie or not other_scores:
        text = f"{score} each"
    elif not tie_holders(state, rules):
        text = f"{score} to {other_scores[0]}"
    elif unit == BRUSH_UNIT:
        text = f"level on {score}, but there first"
    else:
        text = f"level on {score}, but with the earlier last brush"
    if result.reason == "no-moves":
        text += ". Nobody can move"
    return f"{result.headline}: {text}"
