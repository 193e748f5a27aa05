"""How to play, and a picture of it. Where a variant changes a rule and does not explain it, these say less."""

from __future__ import annotations

import playmat
from playmat import Rules, State
from playmat import scene as show
from playmat_paintbrush import art
from playmat_paintbrush.board import Board, brush_faces
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.scoring import BRUSH_UNIT

_EXAMPLES = {Cell(0, 0): "...0..", Cell(3, 0): "0000..", Cell(1, 2): "000000"}
"""Where each brush of the picture lies, and the faces of the tile to its east, which it has just painted."""


@playmat.rule
def instructions(state: State[Board], rules: Rules) -> str:
    every_tile = "every tile that takes paint" if rules.unpaintable(state) else "every tile"
    sentences = [
        f"Place your brush, then take turns to move a tile to another cell, {_how_to_turn(state, rules)}.",
        "The rest must stay in one piece.",
        _how_paint_spreads(rules),
        "A tile with six faces of your colour becomes your brush.",
        _who_wins(state, rules),
        f"The game ends when {every_tile} is a brush.",
    ]
    return " ".join(sentences)


def _how_to_turn(state: State[Board], rules: Rules) -> str:
    turns_of_seats = [set(rules.turns(state, seat)) for seat in range(state.seats)]
    if all(turns == set(range(6)) for turns in turns_of_seats):
        return "turning it as you like"
    if all(turns == {0} for turns in turns_of_seats):
        return "without turning it"
    return "turning it as the house rules allow"


def _how_paint_spreads(rules: Rules) -> str:
    if any(variant.has_rule("passes") for variant in rules.variants):
        return "Paint passes between faces that touch, as the house rules say."
    return "A brush paints every face that it touches; other paint spreads to the blank faces that it touches."


def _who_wins(state: State[Board], rules: Rules) -> str:
    if rules.lowest_wins() or any(variant.has_rule("leaders") for variant in rules.variants):
        return "The house rules say who wins."
    singular, plural = rules.score_unit(state)
    most = "The team with most" if len(rules.sides(state)) < state.seats else "Most"
    tie_break = "got there first" if (singular, plural) == BRUSH_UNIT else "made their last brush first"
    return f"{most} {plural} wins; on a tie, whoever {tie_break}."


@playmat.rule
def illustration(state: State[Board], rules: Rules) -> show.Scene | None:
    """Shows three touches of a brush. A variant that changes how paint spreads must correct it, or there is none."""
    for variant in rules.variants:
        changes_paint = variant.has_rule("passes") or variant.has_rule("absorbs")
        if changes_paint and not variant.has_rule("illustration"):
            return None

    colours = state.table.colours
    tiles = []
    marks = []
    for number, (cell, faces) in enumerate(_EXAMPLES.items()):
        brush = art.tile(f"example-brush-{number}", cell, brush_faces(0), colours)
        painted = art.tile(f"example-{number}", cell.neighbours[0], faces, colours)
        tiles += [brush, painted]
        marks.append(show.Mark(painted.id, f"{faces.count('0')}/6"))
    prompt = "A brush paints the face that it touches. Six faces of one colour make a new brush"
    return show.Scene(tuple(tiles), prompt=prompt, marks=tuple(marks))
