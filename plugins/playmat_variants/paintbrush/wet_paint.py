"""You may not lift the tile that has just been moved."""

import playmat
from playmat_paintbrush import Board, Cell

variant = playmat.Variant(
    "wet-paint",
    title="Wet paint",
    group="Moving tiles",
    games=["paintbrush"],
    sentence="Nobody may lift the tile that has just been moved",
)


@playmat.rule
def pinned(state: playmat.State[Board], cell: Cell) -> str | None:
    return "that tile has only just been moved" if cell == state.table.last_moved else None
