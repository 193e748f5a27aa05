"""Nobody may make two plays running on one pile."""

import playmat
from playmat_blink import Play, Table

# The memory is the seat and the pile of the latest play.
variant = playmat.Variant(
    "switch-piles",
    title="Switch piles",
    group="Cards and piles",
    games=["blink"],
    sentence="Nobody may play on the same pile twice running",
)


@playmat.rule
def veto(seat: int, action: playmat.Action, memory: tuple[int, int] | None) -> str | None:
    if isinstance(action, Play) and memory == (seat, action.pile):
        return "you have just played on that pile"
    return None


@playmat.rule
def after_action(step: playmat.Step[Table], seat: int, action: playmat.Action) -> None:
    step.remember(variant, (seat, action.pile) if isinstance(action, Play) else None)
