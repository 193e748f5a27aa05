"""The course of a game of Blink: plays, stalls and the end."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

import attrs

import playmat
from playmat import Refused, Rules, State, Step
from playmat_blink.cards import Card
from playmat_blink.table import GRACE_MS, MOST_PILES, Table


@attrs.frozen
class Options:
    grace_ms: int = playmat.option(GRACE_MS, "Time to notice a new card", least=0, most=5000)


_USUAL = Options()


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
    card: Card
    pile: int

    def check(self, state: State[Table], seat: int, rules: Rules, options: Options = _USUAL) -> None:
        table, card, pile = state.table, self.card, self.pile
        if card not in table.slots[seat]:
            raise Refused("not-in-hand", f"{card} is not in your hand")
        if pile not in rules.reach(state, seat):
            exists = pile in range(len(table.piles))
            raise Refused("out-of-reach", f"pile {pile} is out of your reach" if exists else f"there is no pile {pile}")
        top = table.piles[pile][-1]
        if state.phase == "race" and rules.matches(state, seat, card, top):
            return
        for rival, covered in table.just_covered(pile, state.time, options.grace_ms):
            if rival != seat and rules.matches(state, seat, card, covered):
                raise Refused("too-late", f"too late: {playmat.who(rival)} got there first", late=True)
        if state.phase != "race":
            raise Refused("wrong-phase", "wait for the new cards")
        raise Refused("mismatch", f"{card} does not match {top}")

    def apply(self, step: Step[Table], seat: int, rules: Rules, options: Options = _USUAL) -> None:
        state = step.state
        table = state.table
        refill = len(table.slots[seat]) <= rules.hand_size(state, seat) and rules.refills(state, seat)
        step.table = table.with_card_played(seat, self.card, self.pile, state.time, refill, options.grace_ms)


@attrs.frozen
class Offer(playmat.Action):
    card: Card

    secret = True

    def check(self, state: State[Table], seat: int) -> None:
        if seat in dict(state.table.offers):
            raise Refused("already-chosen", "you have already chosen")
        if self.card not in state.table.slots[seat]:
            raise Refused("not-in-hand", f"{self.card} is not in your hand")

    def apply(self, step: Step[Table], seat: int) -> None:
        step.table = step.table._replace(offers=tuple(sorted((*step.table.offers, (seat, self.card)))))
        step.emit(Offered(seat))


_PLAYS: dict[Card, tuple[Play, ...]] = {}
"""Listing the legal plays is the busiest thing that the game does, so each is made once, when it first comes up."""


def _plays_of(card: Card) -> tuple[Play, ...]:
    return tuple(Play(card, pile) for pile in range(MOST_PILES))


@playmat.rule
def actions(state: State[Table], seat: int, rules: Rules) -> Sequence[playmat.Action]:
    table = state.table
    if state.phase == "race":
        matches, piles, held = rules.matches, table.piles, table.slots[seat]
        plays = []
        for pile in rules.reach(state, seat):
            top = piles[pile][-1]
            for card in held:
                if card is not None and matches(state, seat, card, top):
                    try:
                        plays.append(_PLAYS[card][pile])
                    except KeyError:
                        _PLAYS[card] = _plays_of(card)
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
        _land_offers(step)
        state = step.state
    # A play refills its own slot, but a stall's offers or a house rule may have left a hand short.
    for seat, held in enumerate(state.table.slots):
        short = rules.hand_size(state, seat) - len(held) + (0 if all(held) else held.count(None))
        if short > 0 and rules.refills(state, seat):
            for _ in state.table.draw[seat][:short]:
                step.table = step.table.with_card_drawn(seat)
            state = step.state
    # Seat 0 can nearly always play, which settles it without the cost of a loop over the seats.
    if state.phase != "race" or not rules.is_stuck(state, 0):
        return
    if _nobody_can_play(state, rules) and not (state.result or rules.outcome(state)):
        step.enter("stall")
        step.emit(Stalled())


def _land_offers(step: Step[Table]) -> None:
    table = step.table
    offers = {seat: card for seat, card in table.offers if card in table.slots[seat]}
    if all(seat in offers or not table.hand(seat) for seat in range(step.seats)):
        for seat, pile in landings(step):
            if seat in offers:
                table = table.with_card_played(seat, offers[seat], pile, step.time)
        step.table = table._replace(offers=(), covers=None)
        step.emit(Flipped(table.tops()))
        step.enter("race")


def landings(step: Step[Table]) -> list[tuple[int, int]]:
    """Each seat, and the pile on which its card lands in a stall. Where two share one, lots say whose is on top."""
    seats, piles = range(step.seats), len(step.table.piles)
    return [(seat, seat % piles) for seat in (step.random.shuffled(seats) if piles < step.seats else seats)]


def _nobody_can_play(state: State[Table], rules: Rules) -> bool:
    return all(rules.is_stuck(state, seat) for seat in reversed(range(state.seats)))


@playmat.rule
def outcome(state: State[Table], rules: Rules) -> playmat.Result | None:
    table = state.table
    if all(table.draw) or all(map(any, table.slots)):
        return None
    out = [side for side in rules.sides(state) if not any(map(table.cards_left, side))]
    return playmat.Result(chain(*out), "out" if len(out) == 1 else "tie") if out else None


@playmat.rule
def concession(state: State[Table], seat: int, rules: Rules) -> playmat.Result:
    """Of the others, whoever has the fewest cards wins."""
    left = {tuple(side): sum(map(state.table.cards_left, side)) for side in rules.sides(state) if seat not in side}
    return playmat.Result(chain(*(side for side in left if left[side] == min(left.values()))), "conceded")
