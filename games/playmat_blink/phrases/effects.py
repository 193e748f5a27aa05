"""What a house rule can do in Blink. A player who has just gone out is given no more cards."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import State, Step, who
from playmat_blink.effects import shuffle_piles
from playmat_blink.phrases.declaration import phrases
from playmat_blink.table import Cards, Table

Seats = Sequence[int]
Gift = tuple[int, int, int]
"""The giver, the taker, and how many cards."""


def must_wait(state: State[Table], seat: int) -> str | None:
    if state.timers and state.time_left(f"frozen-{seat}") is not None:
        return "frozen by a house rule"
    return None


_FREEZING = playmat.Variant("being-frozen", rules=[must_wait])


@phrases.then(
    "{players=their opponents} [is|are] frozen for {time:0.5s..1m=2s}",
    "{players} [freezes|freeze] for {time}",
    "{players} must wait {time}",
    brings=[_FREEZING],
)
def frozen(step: Step[Table], players: Seats, time: int) -> None:
    for seat in players:
        step.start_timer(f"frozen-{seat}", max(time, step.state.time_left(f"frozen-{seat}") or 0))


@phrases.then(
    "{players} [takes|take] {number:1..10} [card|cards] from the middle",
    "{players} [takes|take] {number} [card|cards] from the centre",
    "{players} [takes|take] {number} [card|cards]",
    "{players} [draws|draw] {number} [card|cards]",
    "{players} [picks|pick] up {number} [card|cards]",
)
def takes(step: Step[Table], players: Seats, number: int) -> str | bool | None:
    takers = _still_playing(step.table, players)
    if not takers:
        return False
    taken = {seat: _take_from_the_middle(step, seat, number) for seat in takers}
    if list(taken.values()) == [number] * len(players):
        return None
    return " and ".join(
        f"the middle has {_cards_in_words(count)} for {who(seat)} to take" for seat, count in taken.items()
    )


def _cards_in_words(count: int) -> str:
    return playmat.counted(count, "card") if count else "no card"


def _take_from_the_middle(step: Step[Table], seat: int, number: int) -> int:
    """Takes each card from the bottom of the tallest pile, but never a top card. Returns how many there were."""
    for taken in range(number):
        table = step.table
        pile = max(range(len(table.piles)), key=lambda pile: len(table.piles[pile]))
        card, *rest = table.piles[pile]
        if not rest:
            return taken
        step.table = table.with_pile(pile, rest).with_draw(seat, (*table.draw[seat], card))
    return number


@phrases.then("{players=the next player} [takes|take] all the covered cards", "{players} [takes|take] the middle")
def takes_the_middle(step: Step[Table], players: Seats) -> bool:
    takers = _still_playing(step.table, players)
    covered = sum(len(pile) - 1 for pile in step.table.piles) if takers else 0
    for card in range(covered):
        _take_from_the_middle(step, takers[card % len(takers)], 1)
    return covered > 0


@phrases.then(
    "{players} [gives|give] {number:1..10} [card|cards] to {takers:players=the next player}",
    "{players} [gives|give] {takers} {number} [card|cards]",
)
def gives(step: Step[Table], players: Seats, number: int, takers: Seats) -> str | bool | None:
    """The cards come from the draw pile, so nobody goes out by giving."""
    gifts = _give(step, players, number, takers)
    if gifts and all(count == number for _, _, count in gifts):
        return None
    return _gifts_in_words(gifts)


@phrases.then(
    "whoever has the most cards gives {number:1..10} [card|cards] to {takers:players}",
    "whoever has the most cards gives {takers} {number} [card|cards]",
)
def last_gives(step: Step[Table], number: int, takers: Seats) -> str | bool:
    """Players who are level all give, unless everybody is level."""
    left = [step.table.cards_left(seat) for seat in range(step.seats)]
    givers = [seat for seat, count in enumerate(left) if count == max(left) > min(left)]
    return _gifts_in_words(_give(step, givers, number, takers))


@phrases.then("{players} [gives|give] {number:1..10} [card|cards] to whoever has the fewest")
def gives_to_leader(step: Step[Table], players: Seats, number: int) -> str | bool:
    """Players who are level all get cards, unless everybody is level."""
    left = [step.table.cards_left(seat) for seat in range(step.seats)]
    takers = [seat for seat, count in enumerate(left) if count == min(left) < max(left)]
    return _gifts_in_words(_give(step, players, number, takers))


@phrases.then("everybody passes {number:1..10} [card|cards] on", "everybody passes {number} [card|cards] to the left")
def pass_cards_on(step: Step[Table], number: int) -> str | bool | None:
    """All give at once, from the top of their draw pile to the bottom of the next seat's."""
    table = step.table
    if len(_still_playing(table, range(step.seats))) < step.seats:
        return False
    draw = tuple(cards[number:] + table.draw[seat - 1][:number] for seat, cards in enumerate(table.draw))
    step.table = table._replace(draw=draw)
    gifts = [(seat, (seat + 1) % step.seats, len(cards[:number])) for seat, cards in enumerate(table.draw)]
    if all(count == number for _, _, count in gifts):
        return None
    return _gifts_in_words(gifts)


def _give(step: Step[Table], givers: Seats, number: int, takers: Seats) -> list[Gift]:
    gifts = []
    for giver in givers:
        for taker in _still_playing(step.table, takers):
            if taker != giver:
                gifts.append((giver, taker, min(number, len(step.table.draw[giver]))))
                step.table = step.table.with_cards_given(giver, taker, number)
    return gifts


def _gifts_in_words(gifts: list[Gift]) -> str | bool:
    """Returns `False` if no card changed hands."""
    reports = [f"{_cards_in_words(count)} from {who(giver)} to {who(taker)}" for giver, taker, count in gifts if count]
    return " and ".join(reports) or False


@phrases.then(
    "{players} [throws|throw] away {number:1..10} [card|cards]", "{players} [discards|discard] {number} [card|cards]"
)
def throws_away(step: Step[Table], players: Seats, number: int) -> bool:
    """The cards go from the draw pile to the bottom of a centre pile."""
    before = step.table
    for seat in players:
        table = step.table
        pile = seat % len(table.piles)
        if table.draw[seat]:
            table = table.with_pile(pile, table.draw[seat][:number] + table.piles[pile])
            step.table = table.with_draw(seat, table.draw[seat][number:])
    return step.table is not before


@phrases.then("the players swap hands", "everybody swaps hands", "everybody passes their hand on")
def swap_hands(step: Step[Table]) -> bool:
    """With more than two, each hand goes to the next seat."""
    table = step.table
    if len(_still_playing(table, range(step.seats))) < step.seats:
        return False
    step.table = table._replace(slots=(table.slots[-1], *table.slots[:-1]), offers=())
    return True


@phrases.then("the players swap draw piles")
def swap_draw_piles(step: Step[Table]) -> bool:
    table = step.table
    if len(_still_playing(table, range(step.seats))) < step.seats or not any(table.draw):
        return False
    step.table = table._replace(draw=(table.draw[-1], *table.draw[:-1]))
    return True


@phrases.then("{players=their opponents} [gets|get] a new hand")
def new_hand(step: Step[Table], players: Seats) -> bool:
    """The old hand goes to the bottom of the draw pile."""
    before = step.table
    for seat in players:
        table = step.table
        size = len(table.hand(seat))
        if size and table.draw[seat]:
            cards: Cards = table.draw[seat] + table.hand(seat)
            step.table = table.with_hand(seat, cards[:size]).with_draw(seat, cards[size:])
    return step.table is not before


@phrases.then("the centre piles are shuffled", "the middle is shuffled")
def shuffle_the_middle(step: Step[Table]) -> None:
    shuffle_piles(step)


def _still_playing(table: Table, seats: Seats) -> list[int]:
    return [seat for seat in seats if table.cards_left(seat)]
