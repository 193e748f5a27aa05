"""The game in the players' words."""

from __future__ import annotations

import playmat
from playmat import Acted, Result, Rules, State
from playmat_snakes_and_ladders.race import Roll
from playmat_snakes_and_ladders.table import Table


@playmat.rule
def instructions(state: State[Table], rules: Rules) -> str:
    last = state.table.last_square
    sentences = [
        "Take turns to roll, and your pawn moves that many squares.",
        "Land at the foot of a ladder, and you climb it. Land on the head of a snake, and you slide down.",
        f"The first on square {last} wins.",
    ]
    if rules.overshoot(state, 0, 1) != last:
        sentences.append("You need the exact number to get there.")
    return " ".join(sentences)


@playmat.rule
def wording(state: State[Table], subject: object) -> str | None:
    match subject:
        case Roll():
            return "Roll"
        case Acted(_, Roll()):
            return ""  # The event `Rolled` says it, with the number.
        case Result(reason="finished"):
            return f"{subject.headline}, first to {state.table.last_square}"
    return None
