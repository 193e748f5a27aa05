"""How to play, and a picture of it, under the rules in force."""

from __future__ import annotations

import contextlib

import playmat
from playmat import Rules, State
from playmat import scene as show
from playmat_paintbrush import art
from playmat_paintbrush.board import BLANK, CANVAS, Board
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.paint import wave
from playmat_paintbrush.scoring import BRUSH_UNIT, best, sample

_STAGES = {Cell(0, 0): CANVAS, Cell(3, 0): "000...", Cell(1, 2): "000.00"}
"""A canvas on its way to being a brush, each time just before a brush touches it from the west."""


@playmat.rule
def instructions(state: State[Board], rules: Rules) -> str:
    turns = {frozenset(rules.turns(state, seat)) for seat in range(state.seats)}
    turning = {frozenset(range(6)): "turning it as you like", frozenset([0]): "without turning it"}.get(turns.pop())
    every = "every tile that takes paint" if rules.unpaintable(state) else "every tile"
    return (
        "Place your brush, then take turns to move a tile to another cell, "
        f"{turning if turning and not turns else 'turning it as the house rules allow'}. "
        f"The rest must stay in one piece. {_painting(state, rules)} A tile with six faces of your colour becomes "
        f"your brush. {_winning(state, rules)} The game ends when {every} is a brush."
    )


def _painting(state: State[Board], rules: Rules) -> str:
    def passes(face: str, from_brush: bool) -> bool:
        return bool(rules.passes(state, face, "0", from_brush) == "0")

    reach = {(True, True): "every face that it touches", (True, False): "the blank faces that it touches"}
    by_brush, by_canvas = (reach.get((passes(BLANK, brush), passes("1", brush))) for brush in (True, False))
    if not by_brush:
        return "Paint passes between faces that touch, as the house rules say."
    return f"A brush paints {by_brush}" + (f"; other paint spreads to {by_canvas}." if by_canvas else ".")


def _winning(state: State[Board], rules: Rules) -> str:
    unit, sides = rules.score_unit(state), rules.sides(state)
    with contextlib.suppress(Exception):  # A rule may rely on being asked only about the real board.
        if sorted(rules.leaders(tried := sample(state))) != best(tried, sides, rules):
            return "The house rules say who wins."
    first = "got there first" if unit == BRUSH_UNIT else "made their last brush first"
    most = "The team with most" if len(sides) < state.seats else "Most"
    return f"{most} {unit[1]} wins; on a tie, whoever {first}."


@playmat.rule
def illustration(state: State[Board], rules: Rules) -> show.Scene | None:
    """Three touches of a brush, painted by the rules in force."""
    brush, colours = "0" * 6, state.table.colours
    things, marks = [], []
    for number, (place, faces) in enumerate(_STAGES.items()):
        # Far from the real tiles, so that no rule about one of their cells applies.
        here, there = Cell(0, 1000), Cell(1, 1000)
        board = Board.of({here: brush, there: faces}, colours, state.table.brushes)
        try:
            painted = wave(state._replace(table=board), [there], rules)[there]
        except Exception:  # No paint passed, or a rule relies on the real board.
            return None
        things.append(art.tile(f"example-brush-{number}", place, brush, colours))
        things.append(art.tile(f"example-{number}", place.neighbours[0], painted, colours))
        marks.append(show.Mark(things[-1].id, f"{painted.count('0')}/6"))
    prompt = "A brush paints the face that it touches. Six faces of one colour make a new brush"
    return show.Scene(tuple(things), prompt=prompt, marks=tuple(marks))
