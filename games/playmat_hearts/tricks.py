"""Which cards may be played, and who takes them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import attrs

import playmat
from playmat import Action, Refused, Rules, State, Step
from playmat.scene import PlayingCard
from playmat_hearts.deal import Passes, cards_to_pass, passable
from playmat_hearts.scoring import end_hand
from playmat_hearts.table import Cards, Table, with_item


@attrs.frozen
class Play(Action):
    card: PlayingCard

    def check(self, state: State[Table], seat: int, rules: Rules) -> None:
        if self.card not in state.table.hands[seat]:
            raise Refused("not-in-hand", "that card is not in your hand")
        for limit, cards in _narrowed(state, seat, rules):
            if self.card not in cards:
                raise Refused(limit.code, _reason(limit.code, self.card, cards, state.table))

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        table = step.table
        rest = tuple(card for card in table.hands[seat] if card != self.card)
        step.table = table._replace(
            hands=with_item(table.hands, seat, rest), trick=(*table.trick, (seat, self.card)), opening=None
        )
        if not table.is_broken and rules.breaks_hearts(self.card):
            step.table = step.table._replace(is_broken=True)
            step.emit(HeartsBroken(seat))
        if len(step.table.trick) < step.seats:
            step.next_turn()
        else:
            _take_trick(step, rules)


@attrs.frozen
class HeartsBroken(playmat.Event):
    seat: int


@attrs.frozen
class TrickTaken(playmat.Event):
    seat: int
    cards: Cards
    """From the lead on, and then any that were left over from the deal."""


class _Limit(NamedTuple):
    """A rule about which cards may be played. It gives way if it would leave none."""

    code: str
    allows: Callable[[PlayingCard], bool]


def _limits(state: State[Table], seat: int, rules: Rules) -> Iterator[_Limit]:
    """Yields the limits on the seat's play, strongest first."""
    table = state.table
    if table.opening:
        yield _Limit("opening-card", lambda card: card == table.opening)
    can_follow = bool(table.trick) and any(card.suit == table.trick[0][1].suit for card in table.hands[seat])
    if can_follow:
        yield _Limit("follow-suit", lambda card: rules.follows_suit(state, card))
    if table.is_first_trick:
        yield _Limit("first-trick", lambda card: rules.fits_first_trick(state, card))
    if not table.trick:
        yield _Limit("cannot-lead", lambda card: rules.may_lead(state, card))
    elif not can_follow:
        yield _Limit("must-discard", lambda card: rules.must_discard(state, card))


def _narrowed(state: State[Table], seat: int, rules: Rules) -> Iterator[tuple[_Limit, Cards]]:
    """Yields each limit with the cards that it and those before it leave."""
    cards = state.table.hands[seat]
    for limit in _limits(state, seat, rules):
        cards = tuple(filter(limit.allows, cards)) or cards
        yield limit, cards


def playable(state: State[Table], seat: int, rules: Rules) -> Cards:
    steps = list(_narrowed(state, seat, rules))
    return steps[-1][1] if steps else state.table.hands[seat]


def _reason(code: str, card: PlayingCard, allowed: Cards, table: Table) -> str:
    match code:
        case "opening-card":
            return f"the {allowed[0].name} leads"
        case "follow-suit":
            return f"you must follow suit with {table.trick[0][1].suit}"
        case "first-trick":
            return f"the {card.name} may not be played to the first trick"
        case "must-discard":
            return f"you must play the {allowed[0].name}"
    if card.suit == "hearts" and not table.is_broken:
        return "hearts are not broken yet, so lead another suit"
    return f"the {card.name} may not be led yet"


@playmat.rule
def actions(state: State[Table], seat: int, rules: Rules) -> Sequence[Action]:
    if state.phase == "pass":
        return Passes(passable(state, seat, rules), cards_to_pass(state, rules))
    if state.phase == "moon":
        return list(rules.moon_rewards(state))
    return [Play(card) for card in playable(state, seat, rules)]


def _take_trick(step: Step[Table], rules: Rules) -> None:
    table = step.table
    taker = rules.trick_taker(table.trick)
    cards = (*(card for _, card in table.trick), *table.spare)
    step.table = table._replace(
        taken=with_item(table.taken, taker, table.taken[taker] + cards),
        spare=(),
        trick=(),
        last_trick=table.trick,
        last_taker=taker,
        leader=taker if table.next_leader is None else table.next_leader,
        next_leader=None,
    )
    step.turn = step.table.leader
    step.emit(TrickTaken(taker, cards))
    if not any(table.hands):
        end_hand(step, rules)


@playmat.rule
def settle(step: Step[Table]) -> None:
    """A house rule may change the order of play, but the leader leads and each seat plays one card to a trick."""
    table = step.table
    if step.phase not in ("play", "moon"):
        return
    if not table.trick:
        step.turn = table.leader
        return
    have_played = [seat for seat, _ in table.trick]
    for _ in range(step.seats):
        if step.turn not in have_played:
            return
        step.next_turn()
    step.turn = next(seat for seat in range(step.seats) if seat not in have_played)
