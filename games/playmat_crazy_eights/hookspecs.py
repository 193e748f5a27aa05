"""What a house rule can change in Crazy Eights. The body of each hook is the standard rule.

The hooks that every game has are in `playmat/hookspecs.py`.
"""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Rules, State, Step
from playmat.scene import DECK, PlayingCard
from playmat_crazy_eights.events import Reshuffled
from playmat_crazy_eights.table import Table

# Dealing


@playmat.hook
def deck() -> Sequence[PlayingCard]:
    """The cards to play with. A card may be there more than once."""
    return DECK


@playmat.hook
def cards_dealt(state: State[None], seat: int) -> int:
    """How many cards the seat starts with. The `state` has the players' names, but no table yet."""
    return 7 if state.seats == 2 else 5


@playmat.hook
def may_start_pile(card: PlayingCard, rules: Rules) -> bool:
    """Whether the pile may start with the card that is turned up. If not, another is turned."""
    return not rules.is_wild(card)


@playmat.hook
def keeper(seats: int) -> int | None:
    """The seat that gets the cards which may not start the pile. With `None` they go under the stock."""
    return None


# Playing


@playmat.hook
def is_wild(card: PlayingCard) -> bool:
    """Whether the card is wild, as an eight is."""
    return card.rank == 8


@playmat.hook
def is_power_card(card: PlayingCard, rules: Rules) -> bool:
    """Whether the card does something special, for the house rules that speak of power cards."""
    return bool(rules.is_wild(card))


@playmat.hook
def names_suit(card: PlayingCard, rules: Rules) -> bool:
    """Whether whoever plays the card names the suit to follow."""
    return bool(rules.is_wild(card))


@playmat.hook
def fits(state: State[Table], seat: int, card: PlayingCard, rules: Rules) -> bool:
    """Whether the card goes on the pile when there is no penalty to answer. To forbid a card in any case, `veto` it."""
    table = state.table
    if card.rank == table.top.rank or rules.is_wild(card):
        return True
    return card.rank == table.demand.rank if table.demand else card.suit == table.suit


@playmat.hook
def follows_on(state: State[Table], seat: int, card: PlayingCard) -> bool:
    """Whether the seat may add the card to the one that it has just played, in the same turn."""
    return False


@playmat.hook
def answers(state: State[Table], seat: int, card: PlayingCard) -> bool:
    """Whether the card may be played in place of drawing the penalty, which then passes to the next player."""
    return state.table.penalty is not None and card in state.table.penalty.answers


@playmat.hook
def penalty_total(waiting: int, added: int) -> int:
    """How many cards a penalty is for, when some are added to those that are waiting."""
    return waiting + added


# Drawing


@playmat.hook
def may_draw_freely(state: State[Table], seat: int) -> bool:
    """Whether the seat may draw although it could play."""
    return False


@playmat.hook
def least_drawn(state: State[Table], seat: int) -> int:
    """How many cards a seat draws in place of playing."""
    return 1


@playmat.hook
def most_drawn(state: State[Table], seat: int) -> int:
    """Up to how many cards it goes on drawing, while the last one does not fit."""
    return 1


@playmat.hook
def may_play_drawn(state: State[Table], seat: int) -> bool:
    """Whether the seat may play a card that it has just drawn. If not, drawing ends its turn."""
    return False


@playmat.hook
def refill_stock(step: Step[Table]) -> None:
    """Called when a card is to be drawn from an empty stock."""
    table = step.table
    if len(table.pile) > 1:
        step.table = table._replace(stock=step.random.shuffled(table.pile[:-1]), pile=table.pile[-1:])
        step.emit(Reshuffled())


# Scoring


@playmat.hook
def card_points(card: PlayingCard, rules: Rules) -> int:
    """What the card costs whoever is left holding it: 50 if it is wild, 10 for a picture, and else its number."""
    return 50 if rules.is_wild(card) else min(card.rank, 10)
