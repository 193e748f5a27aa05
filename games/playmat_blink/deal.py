"""The deal: from the deck to the table on which the countdown starts."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Rules, SetupError, State, Step
from playmat_blink.cards import Card
from playmat_blink.table import MOST_PILES, Cards, Table


@playmat.rule
def set_up(step: Step[Table], rules: Rules) -> Table:
    seats = step.seats
    cards = step.random.shuffled(rules.deck())
    kinds = set(map(type, cards))
    if not kinds <= {Card} or len(set(cards)) < len(cards):
        raise SetupError("the deck must hold different cards, each of a known colour, shape and count")

    # A pile that no seat starts takes its card before the deal, so that the shares stay even.
    pile_count = checked_pile_count(seats, rules)
    piles: list[Cards] = [()] * pile_count
    for pile in range(seats, pile_count):
        piles[pile] = cards[:1]
        cards = cards[1:]

    shares = rules.shares(len(cards), seats, step.state)
    if len(shares) != seats or min(shares) < 2 or sum(shares) > len(cards):
        raise SetupError(f"{len(cards)} cards cannot be dealt as {list(shares)}: each seat needs at least 2")
    draw_piles = []
    for seat, share in enumerate(shares):
        piles[seat % pile_count] += cards[:1]
        draw_piles.append(cards[1:share])
        cards = cards[share:]

    empty_hands = ((),) * seats
    step.table = Table(tuple(piles), tuple(draw_piles), empty_hands, face_up=False)
    return with_full_hands(step.state, rules)


def with_head_start(shares: Sequence[int], seat: int, cards: int) -> list[int]:
    """Returns the shares after that many of the seat's cards have been dealt round to the others."""
    dealt = list(shares)
    others = [other for other in range(len(shares)) if other != seat]
    dealt[seat] -= cards
    for card in range(cards):
        dealt[others[card % len(others)]] += 1
    return dealt


def checked_pile_count(seats: int, rules: Rules) -> int:
    """Returns how many centre piles there are. Raises `SetupError` if Blink cannot be played on that many."""
    count: int = rules.pile_count(seats)
    if not 1 <= count <= MOST_PILES:
        raise SetupError(f"there must be 1 to {MOST_PILES} centre piles, but {seats} players would have {count}")
    if count == 1 and not any(variant.has_rule("reach") for variant in rules.variants):
        raise SetupError("there is only one centre pile, but everybody plays on two; a `reach` rule can change that")
    return count


def with_full_hands(state: State[Table], rules: Rules) -> Table:
    """Returns the table with every hand filled up from its seat's draw pile."""
    table = state.table
    hands = []
    draw_piles = []
    for seat in range(state.seats):
        missing = max(0, rules.hand_size(state, seat) - len(table.slots[seat]))
        hands.append(table.slots[seat] + table.draw[seat][:missing])
        draw_piles.append(table.draw[seat][missing:])
    return Table(table.piles, tuple(draw_piles), tuple(hands), face_up=table.face_up)
