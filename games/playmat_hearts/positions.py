"""Hearts positions as plain data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import playmat
from playmat import Rules, SetupError, State, Step
from playmat.scene import PlayingCard
from playmat_hearts.deal import begin_play, cards_to_pass
from playmat_hearts.table import Table, in_order

_KEYS = ("hands", "taken", "spare", "trick", "broken", "passing", "number", "totals")


def written(cards: Iterable[PlayingCard]) -> list[str]:
    return [str(card) for card in cards]


@playmat.rule
def position(state: State[Table]) -> dict[str, Any]:
    table = state.table
    return {
        "hands": [written(hand) for hand in table.hands],
        "taken": [written(cards) for cards in table.taken],
        "spare": written(table.spare),
        "trick": written(card for _, card in table.trick),
        "to_move": (table.leader + len(table.trick)) % state.seats,
        "broken": table.is_broken,
        "passing": state.phase == "pass",
        "number": table.number,
        "totals": list(table.totals),
    }


@playmat.rule
def from_position(step: Step[Table], position: dict[str, Any], rules: Rules) -> Table:
    names_mover = any(str(key).lower().replace("-", "_") == "to_move" for key in position)
    position = playmat.position_fields(step, position, _KEYS)
    step.table = table = _read_table(position, step.seats, step.turn or 0)
    _check_cards(table)
    is_untouched = table.is_first_trick and not table.trick
    if _read_flag(position, "passing"):
        if not is_untouched:
            raise SetupError("position: cards are passed only before the first lead")
        if cards_to_pass(step.state, rules) == 0:
            begin_play(step, rules)
    elif is_untouched and (not names_mover or step.turn == _usual_leader(step.state, rules)):
        begin_play(step, rules)
    else:
        step.enter("play")
    return step.table


def _usual_leader(state: State[Table], rules: Rules) -> int:
    table = state.table._replace(opening=rules.opening_card(state))
    leader: int = rules.first_leader(state._replace(table=table))
    return leader


def _read_table(position: dict[str, Any], seats: int, to_move: int) -> Table:
    trick = PlayingCard.in_position(position.get("trick", []), "trick")
    if len(trick) >= seats:
        raise SetupError(f"position.trick must have fewer than {seats} cards")
    leader = (to_move - len(trick)) % seats
    return Table(
        hands=tuple(
            in_order(PlayingCard.in_position(hand, "hands")) for hand in _by_seat(position, "hands", [], seats)
        ),
        taken=tuple(PlayingCard.in_position(cards, "taken") for cards in _by_seat(position, "taken", [], seats)),
        totals=tuple(
            _read_number(total, "totals", range(-9999, 10_000)) for total in _by_seat(position, "totals", 0, seats)
        ),
        number=_read_number(position.get("number", 1), "number", range(1, 10_000)),
        spare=PlayingCard.in_position(position.get("spare", []), "spare"),
        leader=leader,
        trick=tuple(((leader + place) % seats, card) for place, card in enumerate(trick)),
        is_broken=_read_flag(position, "broken"),
    )


def _by_seat(position: dict[str, Any], key: str, default: object, seats: int) -> list[object]:
    given = position.get(key, [default] * seats)
    if not isinstance(given, list | tuple) or len(given) != seats:
        raise SetupError(f"position.{key} must be a list with an entry for each of the {seats} seats")
    return list(given)


def _read_number(given: object, key: str, allowed: range) -> int:
    if type(given) is not int or given not in allowed:
        raise SetupError(f"position.{key} takes whole numbers from {allowed[0]} to {allowed[-1]}")
    return given


def _read_flag(position: dict[str, Any], key: str) -> bool:
    given = position.get(key, False)
    if not isinstance(given, bool):
        raise SetupError(f"position.{key} must be true or false")
    return given


def _check_cards(table: Table) -> None:
    for card, times in Counter(table.cards()).items():
        if times > 1:
            raise SetupError(f"position: {card} is there more than once")
    sizes = [len(hand) for hand in table.hands]
    for seat, _ in table.trick:
        sizes[seat] += 1
    if min(sizes) == 0 or min(sizes) != max(sizes):
        raise SetupError("position: every seat needs the same number of cards, counting its card in the trick")
