"""What a house rule can do in Paintbrush."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import playmat
from playmat import Rules, State, Step, who
from playmat.scene import Mark, Scene, Tile
from playmat_paintbrush.board import BLANK, CANVAS, MOST_TILES, Board, with_face
from playmat_paintbrush.hexes import Cell
from playmat_paintbrush.phrases.declaration import phrases

Seats = Sequence[int]

# Keeping a tile

Keepers = tuple[tuple[int, int], ...]
"""Pairs the number of each kept tile with the seat that keeps it."""


def pinned(state: State[Board], seat: int, cell: Cell, memory: Keepers) -> str | None:
    keeper = dict(memory).get(state.table.number_of(cell), seat) if memory else seat
    return None if keeper == seat else f"only {who(keeper)} may lift that tile"


def scene(state: State[Board], memory: Keepers, result: Scene) -> Scene:
    """A kept tile is marked with the start of its keeper's name."""
    keepers = {state.table.cell_of(number): seat for number, seat in memory}
    marked = [mark.thing for mark in result.marks if mark.text]
    tiles = [thing for thing in result.things if isinstance(thing, Tile) and thing.cell and thing.id not in marked]
    marks = {mark.thing: mark for mark in result.marks}
    for cell, seat in keepers.items():
        marks |= {tile.id: Mark(tile.id, state.names[seat][:3]) for tile in tiles if tile.cell == cell}
    return attrs.evolve(result, marks=tuple(marks.values()))


_KEEPING = playmat.Variant("keeping-tiles", rules=[pinned, scene], memory=())


@phrases.then("only they may lift that tile from then on", brings=[_KEEPING])
def keeps_tile(step: Step[Board], seat: int) -> str | bool:
    board = step.table
    if board.last_moved is None:
        return False
    keepers = dict(step.state.memory[_KEEPING.name]) | {board.number_of(board.last_moved): seat}
    step.remember(_KEEPING, tuple(keepers.items()))
    return f"only {who(seat)} may lift that tile from now on"


# Changing the tiles. Nothing changes until every brush is down.


@phrases.then("the tile that moved last is taken away", "that tile is taken away", "that tile is removed")
def remove_moved_tile(step: Step[Board]) -> bool:
    cell = step.table.last_moved
    if cell is None or not step.table.can_remove(cell):
        return False
    step.keyframe()
    step.table = step.table.without_tile(cell)
    return True


@phrases.then("a blank tile is taken away", "a blank tile is removed")
def remove_blank_tile(step: Step[Board], rules: Rules) -> bool:
    board = step.table
    cells = [cell for cell in _canvases(step, rules) if board.tiles[cell] == CANVAS and board.can_remove(cell)]
    if cells:
        step.keyframe()
        step.table = board.without_tile(step.random.choice(cells))
    return bool(cells)


@phrases.then("a blank tile is added")
def add_blank_tile(step: Step[Board]) -> bool:
    board = step.table
    if step.phase != "moving" or len(board.tiles) >= MOST_TILES:
        return False
    step.keyframe()
    step.table = board.with_canvas_added(step.random.choice(board.shore()))
    return True


@phrases.then("{players} [gets|get] {number:1..6} more [face|faces] painted")
def paints_faces(step: Step[Board], players: Seats, number: int, rules: Rules) -> bool:
    """Chance picks blank faces that touch no tile, since a brush would paint over any other."""
    before = step.table
    for seat in players:
        free = [
            (cell, side)
            for cell in _canvases(step, rules)
            for side, neighbour in enumerate(cell.neighbours)
            if step.table.tiles[cell][side] == BLANK and neighbour not in step.table.tiles
        ]
        for cell, side in step.random.shuffled(free)[:number]:
            step.table = step.table.with_faces({cell: with_face(step.table.tiles[cell], side, str(seat))})
    return step.table is not before


def _canvases(step: Step[Board], rules: Rules) -> list[Cell]:
    """Returns the cells of the tiles that can still take paint."""
    if step.phase != "moving":
        return []
    board, unpaintable = step.table, rules.unpaintable(step.state)
    return [cell for cell in board.order if board.brush_at(cell) is None and cell not in unpaintable]
