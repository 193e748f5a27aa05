"""Several cards of one rank may be played in one turn."""

import playmat
from playmat import State
from playmat.scene import PlayingCard
from playmat_crazy_eights import Table

variant = playmat.Variant(
    "several-at-once",
    group="Playing and drawing",
    games=["crazy-eights"],
    sentence="Several cards of a rank may go down together",
)


@playmat.rule
def follows_on(state: State[Table], card: PlayingCard, result: bool) -> bool:
    return result or card.rank == state.table.top.rank
