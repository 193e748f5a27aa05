"""Several players start with fewer cards, each by their own number, and the rest share them."""

from collections.abc import Sequence

import attrs

import playmat
from playmat import SetupError, State
from playmat_blink import with_head_start
from playmat_variants.blink.handicap import WORDING


@attrs.frozen
class Options:
    cards: dict[playmat.PlayerName, int] = playmat.option({}, "Cards fewer", least=0)


variant = playmat.Variant(
    "head-starts",
    title="Several head starts",
    group="A fairer game",
    games=["blink"],
    options=Options,
    handicaps=[playmat.Handicap(WORDING, option="cards", values=range(1, 61))],
)


@playmat.rule
def shares(state: State[None] | None, options: Options, result: Sequence[int]) -> Sequence[int]:
    if state is None:
        return result
    fewer = [options.cards.get(playmat.PlayerName(name), 0) for name in state.names]
    # In a series two players with head starts may meet, and then only the difference counts.
    fewer = [cards - min(fewer) for cards in fewer]
    takers = [seat for seat, cards in enumerate(fewer) if cards == 0]
    dealt = list(result)
    for seat, cards in enumerate(fewer):
        most = result[seat] - 2
        if cards > most:
            raise SetupError(f"must be {most} or less, got {cards}", option=f"head-starts.cards.{state.names[seat]}")
        if cards > 0:
            dealt[seat], *taken = with_head_start([dealt[other] for other in (seat, *takers)], 0, cards)
            for taker, share in zip(takers, taken, strict=True):
                dealt[taker] = share
    return dealt
