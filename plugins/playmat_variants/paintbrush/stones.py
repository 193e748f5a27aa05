"""Some tiles are stones, which cannot be moved and take no paint."""

from collections.abc import Collection, Sequence
from typing import Any

import attrs

import playmat
from playmat import SetupError, Step
from playmat.scene import Colour, Glyph, Tile
from playmat_paintbrush import BLANK, Board, Cell

GREY = Colour("grey", (128, 130, 138), (70, 70, 70), 4)
ROCK = Glyph("stone", (((-0.9, 0.6), (-0.7, -0.15), (-0.2, -0.7), (0.4, -0.55), (0.85, 0.05), (0.9, 0.6)),), "◆")

Stones = tuple[Cell, ...]


@attrs.frozen
class Options:
    count: int = playmat.option(2, "Stones", least=1, most=50)
    cells: tuple[Cell, ...] = playmat.option((), "Their cells, if you choose them")


# The memory is the cells of the stones.
variant = playmat.Variant(
    "stones",
    title="Stones",
    group="Twists",
    games=["paintbrush"],
    sentence="{count=2} [tile is a stone|tiles are stones]",
    options=Options,
    memory=(),
)


def _blank_cells(board: Board) -> list[Cell]:
    return [cell for cell, faces in board.tiles.items() if faces == BLANK * 6]


def _choose_stones(board: Board, options: Options) -> Stones:
    """Returns the cells that were asked for, or else those with most neighbours, kept apart where they can be."""
    blank = _blank_cells(board)
    if options.cells and set(options.cells) <= set(blank):
        return tuple(sorted(set(options.cells)))
    stones: list[Cell] = []

    def merit(cell: Cell) -> int:
        """Each tile beside the cell counts for it, but one stone outweighs them all."""
        total = 0
        for neighbour in cell.neighbours:
            if neighbour in stones:
                total -= 6
            elif neighbour in board.tiles:
                total += 1
        return total

    wanted = len(options.cells) or options.count
    for _ in range(min(wanted, len(blank) - 1)):
        blank.sort(key=merit)
        stones.append(blank.pop())
    return tuple(stones)


@playmat.rule
def on_start(step: Step[Board], options: Options) -> None:
    blank = _blank_cells(step.table)
    for cell in options.cells:
        if cell not in blank:
            raise SetupError(f"there is no blank tile at {cell}", option="stones.cells")
    wanted = len(set(options.cells)) or options.count
    if step.phase == "placing" and wanted >= len(blank):
        option = "stones.cells" if options.cells else "stones.count"
        raise SetupError(f"{wanted} stones would leave none of the {len(blank)} blank tiles to paint", option=option)
    step.remember(variant, _choose_stones(step.table, options))


@playmat.rule
def after_action(step: Step[Board], options: Options) -> None:
    """Until a brush is down, the tiles may be laid out afresh, and the stones are then chosen again."""
    if step.phase == "placing" and step.table.is_untouched():
        step.remember(variant, _choose_stones(step.table, options))


@playmat.rule
def unpaintable(memory: Stones, options: Options, result: Collection[Cell]) -> set[Cell]:
    # The paint of a position settles before `on_start`, while the memory is still empty.
    stones = memory or options.cells
    return {*result, *stones}


@playmat.rule
def decided(result: Sequence[int] | None) -> Sequence[int] | None:
    """Stones stay stones, so a lead that cannot be caught still decides the game."""
    return result


@playmat.rule
def pinned(cell: Cell, memory: Stones) -> str | None:
    return "a stone cannot be moved" if cell in memory else None


@playmat.rule
def tile_look(cell: Cell, memory: Stones, result: Tile) -> Tile:
    return attrs.evolve(result, faces=(GREY,) * 6, emblem=ROCK) if cell in memory else result


@playmat.rule
def view(memory: Stones, result: dict[str, Any]) -> dict[str, Any]:
    return {**result, "stones": [str(cell) for cell in memory]}
