"""You may not lift another player's brush."""

import playmat
from playmat_paintbrush import Board, Cell

variant = playmat.Variant(
    "hands-off",
    title="Hands off",
    group="Moving tiles",
    games=["paintbrush"],
    sentence="Nobody may lift another player's brush",
)


@playmat.rule
def pinned(state: playmat.State[Board], seat: int, cell: Cell) -> str | None:
    owner = state.table.brush_at(cell)
    if owner is not None and owner != seat:
        return "that is not your brush"
    return None
