"""The first player's brush may touch only one tile, which makes up for moving first."""

import playmat
from playmat import State
from playmat_paintbrush import Board, Place

variant = playmat.Variant(
    "fair-start",
    title="A fair start",
    group="A fairer game",
    games=["paintbrush"],
    sentence="The first brush may touch only one tile",
    handicaps=[playmat.Handicap("The first brush may touch only one tile")],
)


@playmat.rule
def veto(state: State[Board], action: playmat.Action) -> str | None:
    if not isinstance(action, Place) or not state.table.is_untouched():
        return None
    touched = [cell for cell in action.cell.neighbours if cell in state.table.tiles]
    if len(touched) > 1:
        return "the first brush may touch only one tile"
    return None


@playmat.rule
def note(state: State[Board]) -> str | None:
    if state.phase == "placing" and state.table.is_untouched():
        return "The first brush may touch only one tile"
    return None
