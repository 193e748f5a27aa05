"""A queen makes the next player miss a turn."""

import playmat
from playmat import Event, Rules, Step, who
from playmat.scene import PlayingCard
from playmat_crazy_eights import Played, Table, skip_players

QUEEN = 12

variant = playmat.Variant(
    "queens-skip", group="Power cards", games=["crazy-eights"], sentence="Queens skip the next player"
)


@playmat.rule
def on_event(step: Step[Table], event: Event, rules: Rules) -> None:
    if isinstance(event, Played) and event.card.rank == QUEEN:
        (skipped,) = skip_players(step, 1, rules)
        step.emit(playmat.Notice(f"No turn for {who(skipped)}"))


@playmat.rule
def is_power_card(card: PlayingCard, result: bool) -> bool:
    return result or card.rank == QUEEN
