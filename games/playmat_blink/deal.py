"""The deal: from the deck to the table on which the countdown starts."""

from __future__ import annotations

import playmat
from playmat import Rules, SetupError, State, Step
from playmat_blink.cards import Card
from playmat_blink.table import MOST_PILES, Cards, Table


@playmat.rule
def set_up(step: Step[Table], rules: Rules) -> Table:
    cards, seats = step.random.shuffled(rules.deck()), step.seats
    if {*map(type, cards)} - {Card} or len({*cards}) < len(cards):
        raise SetupError("the deck must hold different cards, each of a known colour, shape and count")
    count = piles_for(seats, rules)
    # A pile that no seat starts takes its card before the deal, so that the shares stay even.
    spare = max(0, count - seats)
    piles: list[Cards] = [()] * (count - spare) + [(card,) for card in cards[:spare]]
    cards = cards[spare:]
    shares = rules.shares(len(cards), seats)
    if len(shares) != seats or min(shares) < 2 or sum(shares) > len(cards):
        raise SetupError(f"{len(cards)} cards cannot be dealt as {list(shares)}: each seat needs at least 2")
    draw = []
    for seat, share in enumerate(shares):
        piles[seat % count] += cards[:1]
        draw.append(cards[1:share])
        cards = cards[share:]
    step.table = Table(tuple(piles), tuple(draw), ((),) * seats, face_up=False)
    return dealt(step.state, rules)


def piles_for(seats: int, rules: Rules) -> int:
    count: int = rules.pile_count(seats)
    if not 1 <= count <= MOST_PILES:
        raise SetupError(f"there must be 1 to {MOST_PILES} centre piles, got {count}")
    return count


def dealt(state: State[Table], rules: Rules) -> Table:
    """The table with every hand filled up."""
    table = state.table
    slots, draw = [], []
    for seat in range(state.seats):
        held, short = table.slots[seat], max(0, rules.hand_size(state, seat) - len(table.slots[seat]))
        slots.append(held + table.draw[seat][:short])
        draw.append(table.draw[seat][short:])
    return Table(table.piles, tuple(draw), tuple(slots), face_up=table.face_up)
