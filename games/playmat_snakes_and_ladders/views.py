"""What the table looks like, and the picture on the ready screen."""

from __future__ import annotations

import playmat
from playmat import Rules, State, who
from playmat.scene import SEAT_COLOURS, Badge, Gesture, Mark, Scene, track
from playmat_snakes_and_ladders.table import COLUMNS, START, Table


@playmat.rule
def scene(state: State[Table], rules: Rules) -> Scene:
    table, seat = state.table, state.turn or 0
    dice = table.dice or [None] * rules.dice_count(state, seat)
    board = track(table.last_square, columns=COLUMNS, pawns=table.squares, jumps=table.jumps, dice=dice)
    badges = [
        Badge(owner, "start" if square == START else f"on {square}", SEAT_COLOURS[owner])
        for owner, square in enumerate(table.squares)
    ]
    presses = [Gesture(seat, "roll", f"die-{index}") for index in range(len(dice))]
    marks = [] if table.last_mover is None else [Mark(f"pawn-{table.last_mover}", "", SEAT_COLOURS[table.last_mover])]
    return Scene(
        (board,),
        (*presses, Gesture(seat, "roll", label="Roll")),
        tuple(badges),
        prompt=f"{who(seat)}: roll the {'die' if len(dice) == 1 else 'dice'}",
        marks=tuple(marks),
    )


@playmat.rule
def illustration() -> Scene:
    board = track(15, columns=5, pawns=[1, 0], jumps={2: 12, 14: 5})
    return Scene((board,), prompt="Land on 2, and you climb to 12. Land on 14, and you slide down to 5.")
