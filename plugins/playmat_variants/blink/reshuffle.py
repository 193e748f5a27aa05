"""When nobody can play, the centre piles are shuffled before any new cards are turned."""

import attrs

import playmat
from playmat_blink import Stalled, Table

variant = playmat.Variant("reshuffle", title="Reshuffle", games=["blink"])


@attrs.frozen
class Reshuffled(playmat.Event):
    def __str__(self) -> str:
        return "The centre piles are shuffled"


@playmat.rule
def on_event(step: playmat.Step[Table], event: playmat.Event) -> None:
    if isinstance(event, Stalled):
        for pile, cards in enumerate(step.table.piles):
            step.table = step.table.with_pile(pile, step.random.shuffled(cards))
        step.emit(Reshuffled())
