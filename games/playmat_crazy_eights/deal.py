"""The start of a game, from a shuffled deck or from a position."""

from __future__ import annotations

from collections import Counter
from typing import Any

import playmat
from playmat import Rules, SetupError, State, Step
from playmat.scene import SUITS, PlayingCard
from playmat_crazy_eights.table import Cards, Table

_KEYS = ("hands", "pile", "stock", "suit", "turn")


@playmat.rule
def set_up(step: Step[Any], rules: Rules) -> Table:
    cards: Cards = step.random.shuffled(rules.deck())
    sizes = [rules.cards_dealt(step.state, seat) for seat in range(step.seats)]
    if min(sizes) < 1:
        raise SetupError("every player must be dealt a card at least")
    if sum(sizes) >= len(cards):
        raise SetupError(f"the deal needs {sum(sizes) + 1} cards, but the deck has {len(cards)}")
    hands = []
    for size in sizes:
        hands.append(cards[:size])
        cards = cards[size:]

    # If no card may start the pile, the first one has to.
    start = next((index for index, card in enumerate(cards) if rules.may_start_pile(card)), 0)
    turned_down, stock = cards[:start], cards[start + 1 :]
    keeper = rules.keeper(step.seats)
    if keeper is None:
        stock = turned_down + stock
    else:
        hands[keeper] += turned_down
    return Table(tuple(hands), stock, pile=(cards[start],))


@playmat.rule
def position(state: State[Table]) -> dict[str, Any]:
    table = state.table
    return {
        "hands": [list(map(str, hand)) for hand in table.hands],
        "pile": list(map(str, table.pile)),
        "stock": list(map(str, table.stock)),
        "suit": table.suit,
        "turn": state.turn,
    }


@playmat.rule
def from_position(step: Step[Table], position: dict[str, Any], rules: Rules) -> Table:
    unknown = [str(key) for key in position if key not in _KEYS]
    if unknown:
        raise SetupError(f"position: unknown key {unknown[0][:40]!r}; choose from {', '.join(_KEYS)}")
    given_hands = position.get("hands")
    if not isinstance(given_hands, list | tuple) or len(given_hands) != step.seats:
        raise SetupError(f"position.hands must be {step.seats} lists of cards, one for each seat")
    hands = tuple(PlayingCard.in_position(hand, "hands") for hand in given_hands)
    pile = PlayingCard.in_position(position.get("pile", []), "pile")
    stock = PlayingCard.in_position(position.get("stock", []), "stock")
    if not pile or not all(hands):
        raise SetupError("position: the pile and every hand need a card at least")
    for card in Counter(card for cards in (*hands, pile, stock) for card in cards) - Counter(rules.deck()):
        raise SetupError(f"position: {card} is there more often than in the deck")

    suit, turn = position.get("suit", pile[-1].suit), position.get("turn", 0)
    if suit not in tuple(SUITS):
        raise SetupError(f"position.suit must be one of {', '.join(SUITS)}")
    if type(turn) is not int or turn not in range(step.seats):
        raise SetupError(f"position.turn must be a seat from 0 to {step.seats - 1}")
    step.turn = turn
    return Table(hands, stock, pile, named_suit=None if suit == pile[-1].suit else suit)
