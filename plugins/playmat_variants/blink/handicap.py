"""One player starts with fewer cards, and the others share them."""

from collections.abc import Sequence

import attrs

import playmat
from playmat import SetupError, State
from playmat_blink import with_head_start


@attrs.frozen
class Options:
    seat: int = playmat.option(0, "Who is helped", least=0)
    cards: int = playmat.option(10, "Cards fewer", least=0)
    player: playmat.PlayerName | None = playmat.option(None, "Who is helped")
    """A name takes the place of `seat`, and follows that player from game to game."""


WORDING = "{player} [starts|start] with {value} fewer [card|cards]"

variant = playmat.Variant(
    "handicap",
    title="Head start",
    group="A fairer game",
    games=["blink"],
    options=Options,
    handicaps=[playmat.Handicap(WORDING, option="cards", values=range(1, 61), player="player")],
)


@playmat.rule
def shares(seats: int, state: State[None] | None, options: Options, result: Sequence[int]) -> Sequence[int]:
    seat = options.seat
    if options.player is not None:
        if state is None or options.player not in state.names:
            return result  # They are sitting this game out.
        seat = state.names.index(options.player)
    if seat >= seats:
        raise SetupError(f"must be {seats - 1} or less, got {seat}", option="handicap.seat")
    most = result[seat] - 2
    if options.cards > most:
        raise SetupError(f"must be {most} or less, got {options.cards}", option="handicap.cards")
    return with_head_start(result, seat, options.cards)
