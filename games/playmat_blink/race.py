"""The course of a game of Blink: plays, stalls and the end."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import playmat
from playmat import Refused, Rules, State, Step
from playmat_blink.cards import Card
from playmat_blink.table import GRACE_MS, MOST_PILES, Table


@attrs.frozen
class Options:
    grace_ms: int = playmat.option(GRACE_MS, "How late a card may be with no penalty", least=0, most=5000)


_DEFAULT_OPTIONS = Options()


@attrs.frozen
class Stalled(playmat.Event):
    def __str__(self) -> str:
        return "Stall: nobody can play"


@attrs.frozen
class Flipped(playmat.Event):
    """New cards top the centre piles: at the start, and to break a stall."""

    cards: tuple[Card, ...]

    def __str__(self) -> str:
        return f"The centre shows {', '.join(map(str, self.cards))}"


@attrs.frozen
class Offered(playmat.Event):
    seat: int

    def __str__(self) -> str:
        return f"{playmat.who(self.seat)} has chosen a card"


@attrs.frozen
class Play(playmat.Action):
    """Put a hand card on a centre pile."""

    card: Card
    pile: int

    def check(self, state: State[Table], seat: int, rules: Rules, options: Options = _DEFAULT_OPTIONS) -> None:
        table, card, pile = state.table, self.card, self.pile
        if card not in table.slots[seat]:
            raise Refused("not-in-hand", f"{card} is not in your hand")
        if pile not in rules.reach(state, seat):
            if pile not in range(len(table.piles)):
                raise Refused("out-of-reach", f"there is no pile {pile}")
            raise Refused("out-of-reach", f"pile {pile} is out of your reach")
        top = table.piles[pile][-1]
        if state.phase == "race" and rules.matches(state, seat, card, top, pile):
            return
        for rival, covered in table.just_covered(pile, state.time, options.grace_ms):
            if rival != seat and rules.matches(state, seat, card, covered, pile):
                raise Refused("too-late", f"too late: {playmat.who(rival)} got there first", late=True)
        if state.phase != "race":
            raise Refused("wrong-phase", "wait for the new cards")
        raise Refused("mismatch", f"{card} does not match {top}")

    def apply(self, step: Step[Table], seat: int, rules: Rules, options: Options = _DEFAULT_OPTIONS) -> None:
        state = step.state
        table = state.table
        refill = len(table.slots[seat]) <= rules.hand_size(state, seat) and rules.refills(state, seat)
        step.table = table.with_card_played(seat, self.card, self.pile, state.time, refill, options.grace_ms)


@attrs.frozen
class Offer(playmat.Action):
    """Choose, in secret, the hand card that will go to the centre to break a stall."""

    card: Card

    secret = True

    def check(self, state: State[Table], seat: int) -> None:
        if seat in dict(state.table.offers):
            raise Refused("already-chosen", "you have already chosen")
        if self.card not in state.table.slots[seat]:
            raise Refused("not-in-hand", f"{self.card} is not in your hand")

    def apply(self, step: Step[Table], seat: int) -> None:
        offers = sorted([*step.table.offers, (seat, self.card)])
        step.table = step.table._replace(offers=tuple(offers))
        step.emit(Offered(seat))


_PLAYS: dict[Card, tuple[Play, ...]] = {}
"""Each card's play on each pile. Listing the legal plays is the game's busiest job, so each is made only once."""


@playmat.rule
def actions(state: State[Table], seat: int, rules: Rules) -> Sequence[playmat.Action]:
    table = state.table
    if state.phase == "race":
        matches, piles, slots = rules.matches, table.piles, table.slots[seat]
        plays = []
        for pile in rules.reach(state, seat):
            top = piles[pile][-1]
            for card in slots:
                if card is not None and matches(state, seat, card, top, pile):
                    try:
                        plays.append(_PLAYS[card][pile])
                    except KeyError:
                        _PLAYS[card] = tuple(Play(card, target) for target in range(MOST_PILES))
                        plays.append(_PLAYS[card][pile])
        return plays
    if state.phase == "offer" and seat not in dict(table.offers):
        return [Offer(card) for card in table.hand(seat)]
    return []


@playmat.rule
def on_timer(step: Step[Table], timer: str, rules: Rules) -> None:
    if timer == "countdown":
        step.table = step.table._replace(face_up=True)
        step.emit(Flipped(step.table.tops()))
    elif timer == "stall" and _nobody_can_play(step.state._replace(phase="race"), rules):
        rules.break_stall(step)


@playmat.rule
def settle(step: Step[Table], rules: Rules) -> None:
    state = step.state
    if state.phase == "offer":
        _play_offers_if_all_are_in(step)
        state = step.state
    # A play refills its own slot, but a stall's offers or a house rule may have left a hand short.
    for seat, slots in enumerate(state.table.slots):
        missing = rules.hand_size(state, seat) - len(slots)
        if not all(slots):
            missing += slots.count(None)
        if missing > 0 and rules.refills(state, seat):
            for _ in range(min(missing, len(state.table.draw[seat]))):
                step.table = step.table.with_card_drawn(seat)
            state = step.state
    # One seat can nearly always play. Whoever played last is about to look for a play anyway, so ask about them.
    covers = state.table.covers
    last_to_play = covers[1] if covers else 0
    if state.phase != "race" or not rules.is_stuck(state, last_to_play):
        return
    if _nobody_can_play(state, rules) and not (state.result or rules.outcome(state)):
        step.enter("stall")
        step.emit(Stalled())


def _play_offers_if_all_are_in(step: Step[Table]) -> None:
    table = step.table
    # A house rule may have taken a chosen card out of its hand.
    offers = {seat: card for seat, card in table.offers if card in table.slots[seat]}
    if any(table.hand(seat) and seat not in offers for seat in range(step.seats)):
        return
    for seat, pile in stall_piles(step):
        if seat in offers:
            table = table.with_card_played(seat, offers[seat], pile, step.time)
    step.table = table._replace(offers=(), covers=None)
    step.emit(Flipped(table.tops()))
    step.enter("race")


def stall_piles(step: Step[Table]) -> list[tuple[int, int]]:
    """Returns each seat with the pile that gets its card in a stall, in the order in which the cards land."""
    pile_count = len(step.table.piles)
    seats: Sequence[int] = range(step.seats)
    if pile_count < step.seats:
        # Some seats share a pile, so chance decides whose card ends up on top.
        seats = step.random.shuffled(seats)
    return [(seat, seat % pile_count) for seat in seats]


def _nobody_can_play(state: State[Table], rules: Rules) -> bool:
    return all(rules.is_stuck(state, seat) for seat in range(state.seats))


@playmat.rule
def outcome(state: State[Table], rules: Rules) -> playmat.Result | None:
    table = state.table
    # This is asked after every step, so the usual case comes first: every seat has a draw pile, or a card in hand.
    if all(table.draw) or all(map(any, table.slots)):
        return None
    sides_out = [side for side in rules.sides(state) if _cards_left(table, side) == 0]
    if not sides_out:
        return None
    winners = [seat for side in sides_out for seat in side]
    return playmat.Result(winners, "out" if len(sides_out) == 1 else "tie")


@playmat.rule
def concession(state: State[Table], seat: int, rules: Rules) -> playmat.Result:
    """Of the other sides, the one with the fewest cards wins."""
    rivals = [side for side in rules.sides(state) if seat not in side]
    fewest = min((_cards_left(state.table, side) for side in rivals), default=0)
    winners = [winner for side in rivals if _cards_left(state.table, side) == fewest for winner in side]
    return playmat.Result(winners, "conceded")


def _cards_left(table: Table, side: Sequence[int]) -> int:
    return sum(table.cards_left(seat) for seat in side)
