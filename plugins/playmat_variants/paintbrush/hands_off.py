"""You may not lift another player's brush."""

import playmat
from playmat_paintbrush import Board, Cell

variant = playmat.Variant("hands-off", title="Hands off", games=["paintbrush"])


@playmat.rule
def pinned(state: playmat.State[Board], seat: int, cell: Cell) -> str | None:
    return None if state.table.brush_at(cell) in (None, seat) else "that is not your brush"
