"""Blink positions as plain data."""

from __future__ import annotations

from collections import Counter
from typing import Any

import playmat
from playmat import SetupError, State, Step
from playmat_blink.cards import SHAPES, Card
from playmat_blink.deal import dealt, piles_for
from playmat_blink.table import Cards, Table

_KEYS = ("piles", "hands", "draw")


@playmat.rule
def position(state: State[Table]) -> dict[str, Any]:
    table = state.table
    rows = (table.piles, [table.hand(seat) for seat in range(state.seats)], table.draw)
    return {key: [[str(card) for card in cards] for cards in row] for key, row in zip(_KEYS, rows, strict=True)}


@playmat.rule
def from_position(step: Step[Table], position: dict[str, Any], rules: playmat.Rules) -> Table:
    given = {str(key).lower(): value for key, value in position.items()}
    if unknown := sorted(given.keys() - _KEYS) or (len(given) < len(position) and ["a key given twice"]):
        raise SetupError(f"position: unknown key {unknown[0][:40]!r}; choose from {', '.join(_KEYS)}")
    sizes = {"piles": piles_for(step.seats, rules), "hands": step.seats, "draw": step.seats}
    piles, hands, draw = (_read(given.get(key, [[]] * size), key, size) for key, size in sizes.items())
    for card, times in Counter(card for cards in piles + hands + draw for card in cards).items():
        if times > 1:
            raise SetupError(f"position: {card} is there more than once")
        if card.shape not in SHAPES and all(card.shape != one.shape for one in rules.deck()):
            raise SetupError(f"position: {card} is a special card of a variant that is not on")
    step.table = Table(piles, draw, hands)
    if () in piles:
        raise SetupError(f"position: centre pile {piles.index(())} is empty")
    for side in rules.sides(step.state):
        if not any(map(step.table.cards_left, side)):
            raise SetupError(f"position: seat {side[0]} has no cards")
    for seat in range(step.seats):
        if len(hands[seat]) > (most := rules.hand_size(step.state, seat)):
            raise SetupError(f"position: seat {seat} holds {len(hands[seat])} cards, but a hand is {most} at most")
    step.enter("race")
    return dealt(step.state, rules)


def _read(rows: object, key: str, size: int) -> tuple[Cards, ...]:
    if not isinstance(rows, list | tuple) or len(rows) != size:
        got = f"{len(rows)} lists" if isinstance(rows, list | tuple) else f"a {type(rows).__name__}"
        each = "pile" if key == "piles" else "seat"
        raise SetupError(f"position.{key} must be {size} lists of cards, one for each {each}, got {got}")
    try:
        return tuple(
            tuple(Card.parse(str(card)) for card in (row if isinstance(row, list | tuple) else [row])) for row in rows
        )
    except ValueError as error:
        raise SetupError(f"position.{key}: {error}") from None
