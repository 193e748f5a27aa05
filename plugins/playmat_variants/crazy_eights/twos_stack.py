"""A two makes the next player draw two cards, unless they play a two too, and then it adds up."""

import attrs

import playmat
from playmat import Event, Rules, Step
from playmat.scene import DECK, PlayingCard
from playmat_crazy_eights import Played, Table, add_penalty

TWOS = [card for card in DECK if card.rank == 2]


@attrs.frozen
class Options:
    cards: int = playmat.option(2, "Cards for each two", least=1, most=10)


variant = playmat.Variant(
    "twos-stack",
    title="Draw two",
    group="Power cards",
    games=["crazy-eights"],
    options=Options,
    sentence="Each two adds {cards=2} [card|cards] to a penalty",
)


@playmat.rule
def on_event(step: Step[Table], event: Event, options: Options, rules: Rules) -> None:
    if isinstance(event, Played) and event.card in TWOS:
        add_penalty(step, event.seat, options.cards, TWOS, rules)


@playmat.rule
def is_power_card(card: PlayingCard, result: bool) -> bool:
    return result or card in TWOS
