"""Fits the ready screen's example into a few rows, by putting its parts side by side."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from playmat.scene import HEX_STEPS, Pile, Scene, Tile
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect
from playmat_terminal.card_layout import Stack
from playmat_terminal.hexes import MEDIUM, PITCHES, Pitch, draw_tile
from playmat_terminal.signs import colour_of, tag_of
from playmat_terminal.things import ThingsByKind

_PILE_PITCH, _ROW_GAP = 1.6, 1.4  # In table units.


def in_one_row(stacks: Sequence[Stack]) -> Sequence[Stack]:
    """Rows of piles one after the other, with a gap where each ended."""
    piles = sorted((stack for stack in stacks if isinstance(stack, Pile)), key=lambda pile: pile.at[::-1])
    rows = sorted({pile.at[1] for pile in piles})
    if len(piles) < len(stacks):
        return stacks
    return [
        attrs.evolve(pile, at=(_PILE_PITCH * number + _ROW_GAP * rows.index(pile.at[1]), 0))
        for number, pile in enumerate(piles)
    ]


def tile_rows(scene: Scene) -> int | None:
    """Returns the number of rows that `draw_tiles` needs, or `None` if it cannot draw the scene."""
    groups = _groups(scene)
    return _size(groups, MEDIUM)[1] if groups and sum(map(len, groups)) == len(scene.things) else None


def draw_tiles(canvas: Canvas, area: Rect, scene: Scene) -> None:
    """Draws each group of touching tiles by itself. A mark's text goes below its tile, to leave the faces clear."""
    groups, marks = _groups(scene), {mark.thing: mark for mark in scene.marks}
    letters = styles.initials(face for group in groups for tile, _, _ in group for face in tile.faces if face)
    sizes = {pitch: _size(groups, pitch) for pitch in PITCHES if canvas.colour}
    fitting = [pitch for pitch, (width, height) in sizes.items() if width <= area.width and height <= area.height]
    pitch = max([MEDIUM, *fitting])
    left = area.x + (area.width - _size(groups, pitch)[0]) // 2
    for group in groups:
        width, height = _size([group], pitch)
        top = area.y + (area.height - height + 1) // 2
        for tile, column, row in group:
            x, y = left + (column + 1) * pitch.across // 2, top + row * pitch.down + pitch.down // 2
            mark = marks.get(tile.id)
            draw_tile(canvas, (x, y), pitch, tile, letters, colour_of(mark) if mark and not mark.text else None)
            if mark:
                canvas.centre(x, top + height - 1, *tag_of(mark, pitch.across))
        left += width + pitch.across // 2


def _groups(scene: Scene) -> list[list[tuple[Tile, int, int]]]:
    """Returns each tile with its place in its group, in half tiles across and in rows."""
    left = {tile.cell: tile for tile in ThingsByKind(scene).tiles if tile.cell}
    groups = []
    while left:
        found = [(cell := next(iter(left)), left.pop(cell))]
        for (q, r), _ in found:
            found += [(cell, left.pop(cell)) for x, y in HEX_STEPS if (cell := (q + x, r + y)) in left]
        column, row = min(2 * q + r for (q, r), _ in found), min(r for (_, r), _ in found)
        groups.append([(tile, 2 * q + r - column, r - row) for (q, r), tile in found])
    return groups


def _size(groups: list[list[tuple[Tile, int, int]]], pitch: Pitch) -> tuple[int, int]:
    halves = sum(max(column for _, column, _ in group) + 3 for group in groups) - 1
    return halves * pitch.across // 2, (max(row for group in groups for _, _, row in group) + 1) * pitch.down + 1
