"""What can set a house rule off in Blink, and the conditions that can go with it."""

from __future__ import annotations

from playmat import Action, Event, Refused, Rules, State, Step, This
from playmat_blink.effects import Run, next_run
from playmat_blink.phrases.declaration import phrases
from playmat_blink.phrases.last_card import CALLS, has_called
from playmat_blink.phrases.patterns import Pattern
from playmat_blink.race import Play, Stalled
from playmat_blink.table import Table


@phrases.when("a player plays {card=a red card}", "a player puts down {card}")
def plays(action: Action, card: Pattern) -> bool:
    return isinstance(action, Play) and action.card in card


@phrases.when("a player plays {card=a star} on {top:card=a star}")
def plays_on(step: Step[Table], action: Action, card: Pattern, top: Pattern) -> bool:
    return isinstance(action, Play) and action.card in card and not top.isdisjoint(step.table.piles[action.pile][-2:-1])


@phrases.when("a player matches the {likeness=count}")
def matches_by(step: Step[Table], action: Action, likeness: str) -> bool:
    if not isinstance(action, Play):
        return False
    covered = step.table.piles[action.pile][-2:-1]
    return any(getattr(card, likeness) == getattr(action.card, likeness) for card in covered)


@phrases.when("a player plays {number:2..10=3} {cards} in a row", "a player plays {number} {cards} running")
def plays_in_a_row(
    step: Step[Table], seat: int, action: Action, number: int, cards: Pattern, this: This, memory: Run | None
) -> bool:
    """A run is broken by anybody else's play, and by a card of another kind."""
    if not isinstance(action, Play):
        return False
    run = next_run(memory, seat, number) if action.card in cards else None
    step.remember(this, run)
    return run == (seat, number)


@phrases.when(
    "a player tries a wrong card", "a player plays a wrong card", "a player makes a mistake", needs_people=True
)
def tries_wrong_card(action: Action, refusal: Refused) -> bool:
    return isinstance(action, Play) and refusal.code == "mismatch"


@phrases.when("a player is down to {number:1..20=5} [card|cards]", "a player has {number} [card|cards] left")
def is_down_to(step: Step[Table], seat: int, action: Action, number: int) -> bool:
    return isinstance(action, Play) and step.table.cards_left(seat) == number


@phrases.when(
    "a player is down to one card without calling last card",
    "a player forgets to call last card",
    brings=[CALLS],
    needs_people=True,
)
def forgets_last_card(step: Step[Table], seat: int, action: Action) -> bool:
    return is_down_to(step, seat, action, 1) and not has_called(step.state, seat)


@phrases.when("nobody can play", "everybody is stuck")
def stall(event: Event) -> bool:
    return isinstance(event, Stalled)


@phrases.condition("they are ahead", "they are winning")
def is_ahead(state: State[Table], seat: int, rules: Rules) -> bool:
    return all(state.table.cards_left(seat) < cards for cards in _cards_of_rivals(state, seat, rules))


@phrases.condition("they are behind", "they are losing")
def is_behind(state: State[Table], seat: int, rules: Rules) -> bool:
    return any(state.table.cards_left(seat) > cards for cards in _cards_of_rivals(state, seat, rules))


def _cards_of_rivals(state: State[Table], seat: int, rules: Rules) -> list[int]:
    return [state.table.cards_left(rival) for side in rules.sides(state) if seat not in side for rival in side]


@phrases.condition(
    "{players} [has|have] fewer than {number:2..60=10} cards", "{players} [has|have] less than {number} cards"
)
def has_fewer(state: State[Table], players: tuple[int, ...], number: int) -> bool:
    return all(state.table.cards_left(seat) < number for seat in players)


@phrases.condition("{players} [has|have] more than {number:1..60=10} [card|cards]")
def has_more(state: State[Table], players: tuple[int, ...], number: int) -> bool:
    return all(state.table.cards_left(seat) > number for seat in players)


@phrases.condition("the middle shows {card=a five}")
def middle_shows(state: State[Table], card: Pattern) -> bool:
    return state.table.face_up and not card.isdisjoint(state.table.tops())
