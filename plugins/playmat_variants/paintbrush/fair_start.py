"""The first player's brush may touch only one tile, which makes up for moving first."""

import playmat
from playmat import State
from playmat_paintbrush import Board, Place

variant = playmat.Variant("fair-start", title="A fair start", games=["paintbrush"])


@playmat.rule
def veto(state: State[Board], seat: int, action: playmat.Action) -> str | None:
    if seat != 0 or not isinstance(action, Place):
        return None
    touched = [cell for cell in action.cell.neighbours if cell in state.table.tiles]
    if len(touched) > 1:
        return "the first brush may touch only one tile"
    return None


@playmat.rule
def note(state: State[Board]) -> str | None:
    if state.phase == "placing" and state.turn == 0:
        return "The first brush may touch only one tile"
    return None
