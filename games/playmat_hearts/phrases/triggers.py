"""What can set a house rule off in Hearts, the conditions that can go with it, and what it can do."""

from __future__ import annotations

from collections.abc import Sequence

from playmat import Action, Event, Refused, State, Step
from playmat_hearts.phrases.declaration import CardSet, phrases
from playmat_hearts.scoring import HandScored, MoonShot
from playmat_hearts.table import Table
from playmat_hearts.tricks import HeartsBroken, Play, TrickTaken


@phrases.when("a player plays {card=the queen of spades}")
def plays(action: Action, card: CardSet) -> bool:
    return isinstance(action, Play) and action.card in card


@phrases.when("a player leads {card=a heart}")
def leads(step: Step[Table], action: Action, card: CardSet) -> bool:
    return plays(action, card) and len(step.table.trick) == 1


@phrases.when("a player cannot follow suit", "a player does not follow suit")
def discards(step: Step[Table], action: Action) -> bool:
    trick = step.table.trick or step.table.last_trick
    return isinstance(action, Play) and action.card.suit != trick[0][1].suit


@phrases.when("a player tries not to follow suit", "a player revokes", needs_people=True)
def revokes(refusal: Refused) -> bool:
    return refusal.code == "follow-suit"


@phrases.when("a player breaks hearts")
def breaks(event: Event) -> bool:
    return isinstance(event, HeartsBroken)


@phrases.when("a player takes a trick", "a player wins a trick")
def takes_trick(event: Event) -> bool:
    return isinstance(event, TrickTaken)


@phrases.when("a player takes the first trick", "a player wins the first trick")
def takes_first_trick(step: Step[Table], event: Event) -> bool:
    return isinstance(event, TrickTaken) and sum(map(len, step.table.taken)) == len(event.cards)


@phrases.when("a player takes the last trick", "a player wins the last trick")
def takes_last_trick(step: Step[Table], event: Event) -> bool:
    return isinstance(event, TrickTaken) and not any(step.table.hands)


@phrases.when("a player takes {card=the queen of spades}")
def takes(event: Event, card: CardSet) -> bool:
    return isinstance(event, TrickTaken) and not card.isdisjoint(event.cards)


@phrases.when("a player shoots the moon", needs_people=True)
def shoots_the_moon(event: Event) -> bool:
    return isinstance(event, MoonShot)


@phrases.when("a hand ends", "a hand is over")
def hand_ends(event: Event) -> bool:
    return isinstance(event, HandScored)


@phrases.condition("hearts are broken")
def are_broken(state: State[Table]) -> bool:
    return state.table.is_broken


@phrases.condition("hearts are not broken")
def are_not_broken(state: State[Table]) -> bool:
    return not state.table.is_broken


@phrases.condition("{players} [has|have] taken {card=the queen of spades}")
def have_taken(state: State[Table], players: Sequence[int], card: CardSet) -> bool:
    return all(not card.isdisjoint(state.table.taken[seat]) for seat in players)


@phrases.condition("{players} [has|have] taken at least {number:1..17=5} [trick|tricks]")
def have_taken_tricks(state: State[Table], players: Sequence[int], number: int) -> bool:
    return all(state.table.tricks_taken(seat) >= number for seat in players)


@phrases.then("{players=the next player} [leads|lead] the next trick")
def lead_next(step: Step[Table], players: Sequence[int]) -> bool:
    """It does nothing if it names several players, or before the first lead, or in the last trick."""
    table, leader = step.table, players[0]
    if len(players) > 1 or step.phase != "play" or not all(table.hands):
        return False
    if table.trick:
        step.table = table._replace(next_leader=leader)
    elif not table.is_first_trick:
        step.table = table._replace(leader=leader)
    return step.table is not table


@phrases.then("hearts count as broken")
def count_as_broken(step: Step[Table]) -> bool:
    was_broken = step.table.is_broken
    step.table = step.table._replace(is_broken=True)
    return not was_broken
