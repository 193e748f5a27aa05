"""What can set a house rule off, beside a roll, and the conditions that can go with it."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import Event, State
from playmat_snakes_and_ladders.moving import Climbed, Landed, Overshot, Slid
from playmat_snakes_and_ladders.phrases.declaration import phrases
from playmat_snakes_and_ladders.table import START, Table


@phrases.when("a player climbs a ladder", "a player goes up a ladder", "a player lands on a ladder")
def climbs(event: Event) -> bool:
    return isinstance(event, Climbed)


@phrases.when("a player slides down a snake", "a player goes down a snake", "a player lands on a snake")
def slides(event: Event) -> bool:
    return isinstance(event, Slid)


@phrases.when("a player lands on another player", "a player lands on somebody", "a player lands on an occupied square")
def lands_on_somebody(event: Event) -> bool:
    return isinstance(event, Landed) and bool(event.others)


@phrases.when("a player lands on square {number:1..200=13}", "a player lands on {number}")
def lands_on(event: Event, number: int) -> bool:
    """The foot of a ladder and the head of a snake count too."""
    if isinstance(event, Climbed | Slid):
        return event.start == number
    return isinstance(event, Landed) and event.square == number


@phrases.when("a player lands on a multiple of {number:2..50=10}")
def lands_on_a_multiple(event: Event, number: int) -> bool:
    return isinstance(event, Landed) and event.square != START and event.square % number == 0


@phrases.when("a player overshoots the end", "a player rolls too much to finish")
def overshoots(event: Event) -> bool:
    return isinstance(event, Overshot)


@phrases.condition("they are ahead", "they are winning", "they are in the lead")
def is_ahead(state: State[Table], seat: int) -> bool:
    return state.table.lead_of(seat) > 0


@phrases.condition("they are behind", "they are losing")
def is_behind(state: State[Table], seat: int) -> bool:
    return state.table.lead_of(seat) < 0


@phrases.condition("they are last", "they are in last place")
def is_last(state: State[Table], seat: int) -> bool:
    return state.table.lead_of(seat, over=min) < 0


@phrases.condition("they are at least {number:2..100=20} squares behind")
def is_far_behind(state: State[Table], seat: int, number: int) -> bool:
    return state.table.lead_of(seat) <= -number


@phrases.condition("{players} [is|are] past square {number:1..199=50}")
def is_past(state: State[Table], players: Sequence[int], number: int) -> bool:
    return all(state.table.squares[seat] > number for seat in players)


@phrases.condition("{players} [is|are] below square {number:2..200=50}")
def is_below(state: State[Table], players: Sequence[int], number: int) -> bool:
    return all(state.table.squares[seat] < number for seat in players)
