"""Cards of one count, usually the fives, go on anything."""

import attrs

import playmat
from playmat_blink import Card


@attrs.frozen
class Options:
    count: int = playmat.option(5, "The count that is wild", least=1, most=5)


variant = playmat.Variant("wild", title="Wild cards", games=["blink"], options=Options)


@playmat.rule
def matches(card: Card, options: Options, result: bool) -> bool:
    return result or card.count == options.count
