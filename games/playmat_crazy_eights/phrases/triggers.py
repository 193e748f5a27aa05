"""What can set a house rule off in Crazy Eights, and the conditions that can go with it."""

from __future__ import annotations

import playmat
from playmat import Action, Event, Refused, Rules, State
from playmat.scene import PlayingCard
from playmat_crazy_eights.calling import CALLING_PHASES, HOW_TO_CALL, has_forgotten_to_call
from playmat_crazy_eights.events import Answered, Drew, Played, Reshuffled
from playmat_crazy_eights.phrases.declaration import Likeness, Pattern, phrases, powers_of_cards
from playmat_crazy_eights.table import Table
from playmat_crazy_eights.turns import Play


def _powers(card: PlayingCard, played: Pattern, result: bool) -> bool:
    return powers_of_cards(card, played, result)


@phrases.when("a player plays {played:card=a queen}", "a player puts down {played}", also={"is_power_card": _powers})
def plays(event: Event, played: Pattern) -> bool:
    return isinstance(event, Played) and event.card in played


@phrases.when("a player plays {card=a king} on {top:card=a queen}")
def plays_on(event: Event, card: Pattern, top: Pattern) -> bool:
    return isinstance(event, Played) and event.card in card and event.covered in top


@phrases.when("a player plays a card of {likeness=the same rank}")
def plays_alike(event: Event, likeness: Likeness) -> bool:
    return isinstance(event, Played) and event.covered is not None and likeness(event.card, event.covered)


@phrases.when("a player plays a power card")
def plays_power_card(event: Event, rules: Rules) -> bool:
    return isinstance(event, Played) and rules.is_power_card(event.card)


@phrases.when("a player completes {number:2..4=4} of a kind on the pile", "a player completes {number} of a kind")
def completes(state: State[Table], event: Event, number: int) -> bool:
    ranks = [card.rank for card in state.table.pile[-number:]]
    return isinstance(event, Played) and ranks == [event.card.rank] * number


@phrases.when("a player is down to {number:1..10=1} [card|cards]", "a player has {number} [card|cards] left")
def is_down_to(state: State[Table], event: Event, number: int) -> bool:
    return isinstance(event, Played) and len(state.table.hands[event.seat]) == number


@phrases.when("a player goes out with {card=an eight}", "a player finishes with {card}")
def goes_out_with(state: State[Table], event: Event, card: Pattern) -> bool:
    return isinstance(event, Played) and event.card in card and not state.table.hands[event.seat]


def instructions(result: str) -> str:
    return f"{result} {HOW_TO_CALL}"


_CALLING = playmat.Variant("calling-last-card", rules=[instructions], phases=CALLING_PHASES)


@phrases.when(
    "a player forgets to call last card",
    "a player is down to one card without calling last card",
    brings=[_CALLING],
    like="call-last-card",
    needs_people=True,
)
def forgets_last_card(state: State[Table], event: Event) -> bool:
    return has_forgotten_to_call(state.table, event)


@phrases.when("a player draws from the stock", "a player draws a card", "a player cannot play")
def draws(event: Event) -> bool:
    return isinstance(event, Drew) and not event.is_penalty


@phrases.when("a player takes a penalty", "a player draws a penalty")
def takes_penalty(event: Event) -> bool:
    return isinstance(event, Drew) and event.is_penalty


@phrases.when("a player answers a penalty")
def answers_penalty(event: Event) -> bool:
    return isinstance(event, Answered)


@phrases.when(
    "a player tries a wrong card", "a player plays a wrong card", "a player makes a mistake", needs_people=True
)
def tries_wrong_card(action: Action, refusal: Refused) -> bool:
    return isinstance(action, Play) and refusal.code in ("mismatch", "vetoed")


@phrases.when("a player plays out of turn", needs_people=True)
def plays_out_of_turn(action: Action, refusal: Refused) -> bool:
    return isinstance(action, Play) and refusal.code == "not-your-turn"


@phrases.when("the pile is reshuffled")
def reshuffled(event: Event) -> bool:
    return isinstance(event, Reshuffled)


@phrases.condition(
    "{players} [holds|hold] more than {number:1..30=10} [card|cards]",
    "{players} [has|have] more than {number} [card|cards]",
)
def holds_more(state: State[Table], players: tuple[int, ...], number: int) -> bool:
    return all(len(state.table.hands[seat]) > number for seat in players)


@phrases.condition(
    "{players} [holds|hold] fewer than {number:2..30=3} cards", "{players} [has|have] fewer than {number} cards"
)
def holds_fewer(state: State[Table], players: tuple[int, ...], number: int) -> bool:
    return all(len(state.table.hands[seat]) < number for seat in players)


# These three take the place of the conditions about scores, since nobody has a score until the end.


def _cards_of_others(state: State[Table], seat: int) -> list[int]:
    return [len(hand) for other, hand in enumerate(state.table.hands) if other != seat]


@phrases.condition("they are ahead", "they are winning", "they [have|hold] the fewest cards")
def is_ahead(state: State[Table], seat: int) -> bool:
    return len(state.table.hands[seat]) < min(_cards_of_others(state, seat))


@phrases.condition("they are behind", "they are losing")
def is_behind(state: State[Table], seat: int) -> bool:
    return len(state.table.hands[seat]) > min(_cards_of_others(state, seat))


@phrases.condition("they are last", "they [have|hold] the most cards")
def is_last(state: State[Table], seat: int) -> bool:
    return len(state.table.hands[seat]) > max(_cards_of_others(state, seat))


@phrases.condition("the pile shows {card=a red card}", "the top card is {card}")
def pile_shows(state: State[Table], card: Pattern) -> bool:
    return state.table.top in card


@phrases.condition("there are {number:2..6=2} players", "only {number} are playing")
def player_count(state: State[Table], number: int) -> bool:
    return state.seats == number
