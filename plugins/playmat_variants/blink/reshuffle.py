"""When nobody can play, the centre piles are shuffled before any new cards are turned."""

import attrs

import playmat
from playmat_blink import Stalled, Table, shuffle_piles

variant = playmat.Variant("reshuffle", title="Reshuffle", group="Cards and piles", games=["blink"])


@attrs.frozen
class Reshuffled(playmat.Event):
    def __str__(self) -> str:
        return "The centre piles are shuffled"


@playmat.rule
def on_event(step: playmat.Step[Table], event: playmat.Event) -> None:
    if isinstance(event, Stalled):
        shuffle_piles(step)
        step.emit(Reshuffled())
