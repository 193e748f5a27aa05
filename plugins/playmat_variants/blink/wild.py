"""Cards of one count, usually the fives, go on anything."""

from collections.abc import Sequence

import attrs

import playmat
from playmat_blink import Card, Way


@attrs.frozen
class Options:
    count: int = playmat.option(5, "The count that is wild", least=1, most=5)


variant = playmat.Variant("wild", title="Wild cards", group="What matches", games=["blink"], options=Options)


@playmat.rule
def matches(card: Card, options: Options, result: bool) -> bool:
    return result or card.count == options.count


@playmat.rule
def ways_to_match(options: Options, result: Sequence[Way]) -> list[Way]:
    wild = Way("wild", lambda card, top: card.count == options.count, f"a {options.count} goes on anything")
    return [*result, wild]
