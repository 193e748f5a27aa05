"""Blink positions as plain data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import playmat
from playmat import Rules, SetupError, State, Step
from playmat_blink.cards import SHAPES, Card
from playmat_blink.deal import checked_pile_count, with_full_hands
from playmat_blink.table import Cards, Table

_KEYS = ("piles", "hands", "draw")


@playmat.rule
def position(state: State[Table]) -> dict[str, Any]:
    table = state.table
    return {
        "piles": [_write_cards(pile) for pile in table.piles],
        "hands": [_write_cards(table.hand(seat)) for seat in range(state.seats)],
        "draw": [_write_cards(pile) for pile in table.draw],
    }


@playmat.rule
def from_position(step: Step[Table], position: dict[str, Any], rules: Rules) -> Table:
    given = {str(key).lower(): value for key, value in position.items()}
    unknown = sorted(given.keys() - _KEYS)
    if unknown:
        raise SetupError(f"position: unknown key {unknown[0][:40]!r}; choose from {', '.join(_KEYS)}")
    if len(given) < len(position):
        raise SetupError("position: a key is given twice")

    piles = _read_lists(given, "piles", checked_pile_count(step.seats, rules))
    hands = _read_lists(given, "hands", step.seats)
    draw_piles = _read_lists(given, "draw", step.seats)
    _check_cards(piles + hands + draw_piles, rules)
    step.table = Table(piles, draw_piles, hands)
    _check_playable(step.state, rules)
    step.enter("race")
    return with_full_hands(step.state, rules)


def _write_cards(cards: Cards) -> list[str]:
    return list(map(str, cards))


def _read_lists(given: dict[str, Any], key: str, count: int) -> tuple[Cards, ...]:
    """Returns the `count` lists of cards under that key. They are all empty if the key is left out."""
    lists = given.get(key, [[]] * count)
    owner = "pile" if key == "piles" else "seat"
    expected = f"position.{key} must be {count} lists of cards, one for each {owner}"
    if not isinstance(lists, list | tuple):
        raise SetupError(f"{expected}, got a {type(lists).__name__}")
    if len(lists) != count:
        raise SetupError(f"{expected}, got {len(lists)} lists")
    try:
        return tuple(_read_cards(cards) for cards in lists)
    except ValueError as error:
        raise SetupError(f"position.{key}: {error}") from None


def _read_cards(given: object) -> Cards:
    """Reads a list of cards. A single card may stand for a list of one."""
    names = given if isinstance(given, list | tuple) else [given]
    return tuple(Card.parse(str(name)) for name in names)


def _check_cards(lists: Iterable[Cards], rules: Rules) -> None:
    for card, times in Counter(card for cards in lists for card in cards).items():
        if times > 1:
            raise SetupError(f"position: {card} is there more than once")
        is_special = card.shape not in SHAPES
        if is_special and all(card.shape != known.shape for known in rules.deck()):
            raise SetupError(f"position: {card} is a special card of a variant that is not on")


def _check_playable(state: State[Table], rules: Rules) -> None:
    table = state.table
    for pile, cards in enumerate(table.piles):
        if not cards:
            raise SetupError(f"position: centre pile {pile} is empty")
    for side in rules.sides(state):
        if not any(table.cards_left(seat) for seat in side):
            raise SetupError(f"position: seat {side[0]} has no cards")
    for seat in range(state.seats):
        held = len(table.hand(seat))
        hand_size = rules.hand_size(state, seat)
        if held > hand_size:
            raise SetupError(f"position: seat {seat} holds {held} cards, but a hand is {hand_size} at most")
