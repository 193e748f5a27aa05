"""An ace changes the direction of play."""

import playmat
from playmat import Event, State, Step
from playmat.scene import PlayingCard
from playmat_crazy_eights import Played, Table

ACE = 1

# The memory says whether play goes the other way round.
variant = playmat.Variant(
    "aces-reverse", group="Power cards", games=["crazy-eights"], memory=False, sentence="Aces reverse the play"
)


@playmat.rule
def on_event(step: Step[Table], event: Event, memory: bool) -> None:
    if isinstance(event, Played) and event.card.rank == ACE:
        step.remember(variant, not memory)
        step.emit(playmat.Notice("Play changes direction"))


@playmat.rule
def next_player(state: State[Table], seat: int, memory: bool, result: int) -> int:
    return (seat - (result - seat)) % state.seats if memory else result


@playmat.rule
def is_power_card(card: PlayingCard, result: bool) -> bool:
    return result or card.rank == ACE
