"""One player starts with fewer cards, and the others share them."""

from collections.abc import Sequence

import attrs

import playmat


@attrs.frozen
class Options:
    seat: int = playmat.option(0, "Who is helped", least=0)
    cards: int = playmat.option(10, "Cards fewer", least=0)


variant = playmat.Variant("handicap", title="Head start", games=["blink"], options=Options)


@playmat.rule
def shares(seats: int, options: Options, result: Sequence[int]) -> list[int]:
    if options.seat >= seats:
        raise playmat.SetupError(f"must be {seats - 1} or less, got {options.seat}", option="handicap.seat")
    if options.cards > (most := result[options.seat] - 2):
        raise playmat.SetupError(f"must be {most} or less, got {options.cards}", option="handicap.cards")
    dealt = list(result)
    others = [seat for seat in range(seats) if seat != options.seat]
    dealt[options.seat] -= options.cards
    for card in range(options.cards):
        dealt[others[card % len(others)]] += 1
    return dealt
