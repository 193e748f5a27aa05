"""Dealing a hand, and passing cards."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Mapping, Sequence
from typing import overload

import attrs

import playmat
from playmat import Action, Refused, Rules, SetupError, State, Step
from playmat.scene import PlayingCard
from playmat_hearts.table import Cards, Table, in_order

_FEWEST_CARDS_EACH = 3


@attrs.frozen
class Pass(Action):
    cards: tuple[PlayingCard, ...] = attrs.field(converter=in_order)

    secret = True

    def check(self, state: State[Table], seat: int, rules: Rules) -> None:
        count = cards_to_pass(state, rules)
        if len(set(self.cards)) != count or len(self.cards) != count:
            raise Refused("wrong-count", f"pass {playmat.counted(count, 'card')}")
        if not set(self.cards) <= set(state.table.hands[seat]):
            raise Refused("not-in-hand", "you can pass only cards from your hand")
        allowed = passable(state, seat, rules)
        for card in self.cards:
            if card not in allowed:
                raise Refused("must-keep", f"the {card.name} may not be passed")


@attrs.frozen
class Received(playmat.Event):
    seat: int
    giver: int
    cards: Cards

    def seen_by(self, seat: int | None) -> bool:
        return seat == self.seat


class Passes(Sequence[Pass]):
    """Every way to pass `count` of the cards. There are hundreds, so each is made only when it is asked for."""

    def __init__(self, cards: Cards, count: int) -> None:
        self._cards = cards
        self._picks = _picks(len(cards), count)

    def __len__(self) -> int:
        return len(self._picks)

    @overload
    def __getitem__(self, index: int) -> Pass: ...
    @overload
    def __getitem__(self, index: slice) -> list[Pass]: ...
    def __getitem__(self, index: int | slice) -> Pass | list[Pass]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        return Pass(self._cards[place] for place in self._picks[index])


@functools.cache
def _picks(held: int, count: int) -> list[tuple[int, ...]]:
    return list(itertools.combinations(range(held), count))


def cards_to_pass(state: State[Table], rules: Rules) -> int:
    """Returns how many cards everybody passes in this hand, which may be none."""
    if rules.pass_distance(state) % state.seats == 0:
        return 0
    count: int = rules.pass_count(state)
    return min(count, len(state.table.hands[0]))


def passable(state: State[Table], seat: int, rules: Rules) -> Cards:
    hand = state.table.hands[seat]
    allowed = tuple(filter(rules.may_pass, hand))
    return allowed if len(allowed) >= cards_to_pass(state, rules) else hand


def receiver_of(state: State[Table], seat: int, rules: Rules) -> int:
    distance: int = rules.pass_distance(state)
    return (seat + distance) % state.seats


def giver_to(state: State[Table], seat: int, rules: Rules) -> int:
    distance: int = rules.pass_distance(state)
    return (seat - distance) % state.seats


@playmat.rule
def set_up(step: Step[Table], rules: Rules) -> Table:
    step.table = _dealt(step, (0,) * step.seats, rules)
    _skip_empty_pass(step, rules)
    return step.table


@playmat.rule
def on_event(step: Step[Table], event: playmat.Event, rules: Rules) -> None:
    """Deals the next hand, when the pause after the last one is over."""
    if isinstance(event, playmat.PhaseEntered) and event.phase == "pass":
        before = step.table
        step.table = _dealt(step, before.totals, rules)._replace(
            number=before.number + 1, last_points=before.last_points
        )
        _skip_empty_pass(step, rules)


def _dealt(step: Step[Table], totals: tuple[int, ...], rules: Rules) -> Table:
    cards = step.random.shuffled(rules.cards_in_play(step.seats))
    each = len(cards) // step.seats
    if each < _FEWEST_CARDS_EACH:
        raise SetupError(f"too few cards are left to deal {_FEWEST_CARDS_EACH} to each player")
    hands = tuple(in_order(cards[seat * each : (seat + 1) * each]) for seat in range(step.seats))
    return Table(hands, ((),) * step.seats, totals, spare=in_order(cards[step.seats * each :]))


def _skip_empty_pass(step: Step[Table], rules: Rules) -> None:
    if cards_to_pass(step.state, rules) == 0:
        begin_play(step, rules)


@playmat.rule
def on_choices(step: Step[Table], choices: Mapping[int, Action], rules: Rules) -> None:
    if step.phase != "pass":
        return
    passed = {seat: action.cards for seat, action in choices.items() if isinstance(action, Pass)}
    hands = []
    for seat, hand in enumerate(step.table.hands):
        giver = giver_to(step.state, seat, rules)
        hands.append(in_order([*(card for card in hand if card not in passed[seat]), *passed[giver]]))
        step.emit(Received(seat, giver, passed[giver]))
    step.table = step.table._replace(hands=tuple(hands), passed=tuple(passed.values()))
    begin_play(step, rules)


def begin_play(step: Step[Table], rules: Rules) -> None:
    step.table = step.table._replace(opening=rules.opening_card(step.state))
    leader = rules.first_leader(step.state)
    opening = step.table.opening if step.table.opening in step.table.hands[leader] else None
    step.table = step.table._replace(leader=leader, opening=opening)
    step.turn = leader
    step.enter("play")
