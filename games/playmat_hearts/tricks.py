"""Which cards may be played, and who takes them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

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
        table = state.table
        cards = table.hands[seat]
        if self.card not in cards:
            raise Refused("not-in-hand", "that card is not in your hand")
        limits = _limits(table, seat, rules)
        if all(allows(state, self.card) for allows in limits.values()):
            return
        # A limit that the card breaks may have given way, and that depends on the other cards.
        for code, allows in limits.items():
            cards = _narrowed(state, cards, allows)
            if self.card not in cards:
                raise Refused(code, _reason(code, self.card, cards, table))

    def apply(self, step: Step[Table], seat: int, rules: Rules) -> None:
        table = step.table
        rest = tuple([card for card in table.hands[seat] if card != self.card])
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


_play_of = functools.cache(Play)
"""Listing the legal plays is the game's busiest job, so each is made only once."""


@attrs.frozen
class HeartsBroken(playmat.Event):
    seat: int


@attrs.frozen
class TrickTaken(playmat.Event):
    seat: int
    cards: Cards
    """From the lead on, and then any that were left over from the deal."""


_Allows = Callable[[State[Table], PlayingCard], bool]
"""A limit on which cards may be played. It gives way if it would leave none."""


def _limits(table: Table, seat: int, rules: Rules) -> dict[str, _Allows]:
    """Returns the limits on the seat's play, strongest first, each by the code of its refusal."""
    limits: dict[str, _Allows] = {}
    if table.opening:
        limits["opening-card"] = _is_opening_card
    can_follow = _can_follow(table, seat)
    if can_follow:
        limits["follow-suit"] = rules.follows_suit
    if table.is_first_trick:
        limits["first-trick"] = rules.fits_first_trick
    if not table.trick:
        limits["cannot-lead"] = rules.may_lead
    elif not can_follow:
        limits["must-discard"] = rules.must_discard
    return limits


def _is_opening_card(state: State[Table], card: PlayingCard) -> bool:
    return card == state.table.opening


def _can_follow(table: Table, seat: int) -> bool:
    if not table.trick:
        return False
    _, lead = table.trick[0]
    return lead.suit in [card.suit for card in table.hands[seat]]


def _narrowed(state: State[Table], cards: Cards, allows: _Allows) -> Cards:
    return tuple([card for card in cards if allows(state, card)]) or cards


def playable(state: State[Table], seat: int, rules: Rules) -> Cards:
    cards = state.table.hands[seat]
    for allows in _limits(state.table, seat, rules).values():
        cards = _narrowed(state, cards, allows)
    return cards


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
    return list(map(_play_of, playable(state, seat, rules)))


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
