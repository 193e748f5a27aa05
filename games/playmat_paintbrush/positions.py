"""Paintbrush positions as plain data."""

from __future__ import annotations

from typing import Any

import playmat
from playmat import Rules, SetupError, State, Step
from playmat_paintbrush.board import BLANK, MOST_TILES, Board, brush_faces
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.paint import spread
from playmat_paintbrush.setup import Options, colours_for, shape_problem


@playmat.rule
def position(state: State[Board]) -> dict[str, Any]:
    return {
        "tiles": {str(cell): faces for cell, faces in sorted(state.table.tiles.items())},
        "to_move": state.turn,
    }


@playmat.rule
def view(state: State[Board], rules: Rules) -> dict[str, Any]:
    scores = list(rules.scores(state))
    return {**rules.position(state), "colours": list(state.table.colours), "scores": scores}


@playmat.rule
def from_position(step: Step[Board], position: dict[str, Any], options: Options, rules: Rules) -> Board:
    given = playmat.position_fields(step, position, ["tiles"])
    if options.tiles is not None or options.layout:
        option = "layout" if options.layout else "tiles"
        raise SetupError("a position has its own tiles, so leave this out", option=f"paintbrush.{option}")
    colours = colours_for(options, step.seats)
    digits = [str(seat) for seat in range(step.seats)]
    tiles = _read_tiles(given.get("tiles"), digits)
    all_faces = list(tiles.values())
    brushes = tuple(all_faces.count(brush_faces(seat)) for seat in range(step.seats))
    step.table = Board.of(tiles, colours, brushes)
    step.enter("moving")
    spread(step, tiles, rules)
    return step.table


def _read_tiles(given: object, digits: list[str]) -> dict[Cell, str]:
    """Returns the faces of each tile, sorted by cell. `digits` has the digit of each seat."""
    if not isinstance(given, dict) or not 2 <= len(given) <= MOST_TILES:
        raise SetupError(f'position.tiles must give 2 to {MOST_TILES} cells their faces, as in "0,0": "1..0.."')
    try:
        cells = [Cell.parse(str(cell)) for cell in given]
    except ValueError as error:
        raise SetupError(f"position.tiles: {error}") from None
    problem = shape_problem(cells)
    if problem:
        raise SetupError(f"position.tiles: {problem}")
    for cell, faces in zip(cells, given.values(), strict=True):
        if not isinstance(faces, str) or len(faces) != 6 or not set(faces) <= {BLANK, *digits}:
            raise SetupError(
                f"position.tiles: {cell} must be six characters in quotes, each '.' or a seat from 0 to {digits[-1]}, "
                f"got {repr(faces)[:40]}"
            )
    return dict(sorted(zip(cells, given.values(), strict=True)))
