"""Standing rules about the deal, passing and tricks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from playmat import Rules, SlotChoice, State, Step, This
from playmat.scene import DECK, PlayingCard
from playmat_hearts.phrases.declaration import CardSet, phrases
from playmat_hearts.table import Table, face_value, in_order

_ABOVE_ANY_RANK = 20

# The deal


@phrases.rule(
    "Three players leave out {card=the two of clubs}",
    "With three players {card} is left out",
    hook="cards_in_play",
    sets="deck for three",
)
def three_leave_out(seats: int, card: CardSet) -> Sequence[PlayingCard]:
    return [other for other in DECK if seats != 3 or other not in card]


@phrases.rule(
    "Three players use every card, and the spare one goes with the first trick",
    "Three players use every card",
    "The spare card goes with the first trick",
    hook="cards_in_play",
    sets="deck for three",
)
def spare_card() -> Sequence[PlayingCard]:
    return DECK


@phrases.rule("{cards=threes} [is|are] left out", "Play without {cards}", hook="cards_in_play")
def left_out(cards: CardSet, result: Sequence[PlayingCard]) -> Sequence[PlayingCard]:
    return [card for card in result if card not in cards]


# Passing


@phrases.rule(
    "Everybody passes {number:1..5=2} [card|cards]",
    "Players pass {number} [card|cards]",
    "Pass {number} [card|cards]",
    hook="pass_count",
    sets="cards to pass",
)
def pass_count(number: int) -> int:
    return number


@phrases.choices("direction")
def directions(rules: Rules) -> Iterator[SlotChoice]:
    yield SlotChoice("left", "to the left", 1, synonyms=["left"])
    yield SlotChoice("right", "to the right", -1, synonyms=["right"])
    yield SlotChoice("across", "across", 2)


@phrases.rule("Cards are always passed {direction}", "Always pass {direction}", hook="pass_distance", sets="passing")
def always_pass(direction: int) -> int:
    return direction


@phrases.rule("Cards are passed in every hand", "There is no hold hand", hook="pass_distance", sets="passing")
def no_hold_hand(state: State[Table]) -> int:
    cycle = (1, -1, 2)[: state.seats - 1]
    return cycle[(state.table.number - 1) % len(cycle)]


@phrases.rule(
    "{cards=the queen of spades} may not be passed", "{cards} cannot be passed", hook="may_pass", forbids=True
)
def not_passed(card: PlayingCard, cards: CardSet, result: bool) -> bool:
    return result and card not in cards


# The first lead


@phrases.rule(
    "{opener:card=the two of diamonds} leads", "{opener:card} opens", hook="opening_card", sets="first player"
)
def card_leads(state: State[Table], opener: CardSet) -> PlayingCard | None:
    """Of several such cards, the lowest leads."""
    dealt = in_order(card for hand in state.table.hands for card in hand if card in opener)
    return min(dealt, key=face_value, default=None)


def _any_card() -> PlayingCard | None:
    return None


@phrases.rule(
    "The first lead goes round the table",
    "The player to the left of the dealer leads",
    hook="opening_card",
    sets="first player",
)
def lead_goes_round() -> PlayingCard | None:
    return None


# The next three take the place of general phrases, whose first turn would be lost in the passing.


@phrases.rule(
    "{player} [goes|go] first",
    "{player} [starts|start]",
    "{player} [plays|play] first",
    hook="first_leader",
    sets="first player",
)
def player_leads(player: int | None, result: int) -> int:
    return result if player is None else player


@phrases.rule(
    "The loser of the last game goes first",
    "The loser goes first",
    hook="first_leader",
    sets="first player",
    needs_people=True,
)
def loser_leads(state: State[Table], result: int) -> int:
    if not state.earlier or state.table.number > 1:
        return result
    last_game = state.earlier[-1]
    return next((seat for seat in last_game.seats if seat not in last_game.winners), result)


def _draw_lots(step: Step[Table], this: This) -> None:
    step.remember(this, step.random.randint(0, step.seats - 1))
    if step.phase == "play" and step.table.is_first_trick and not step.table.trick:
        step.table = step.table._replace(leader=step.state.memory[this.name], opening=None)


@phrases.rule(
    "Chance decides who goes first",
    "A random player goes first",
    hook="first_leader",
    also={"on_start": _draw_lots, "opening_card": _any_card},
    sets="first player",
)
def chance_leads(state: State[Table], memory: int | None) -> int:
    """In later hands the first lead goes round the table."""
    return ((memory or 0) + state.table.number - 1) % state.seats


# Tricks


@phrases.rule(
    "Points may be played on the first trick",
    "Points are allowed on the first trick",
    "Any card may be played on the first trick",
    hook="fits_first_trick",
)
def points_on_first_trick(result: bool) -> bool:
    return True


@phrases.rule(
    "{cards=aces} may not be played on the first trick",
    "{cards} cannot be played on the first trick",
    hook="fits_first_trick",
    forbids=True,
)
def not_on_first_trick(card: PlayingCard, cards: CardSet, result: bool) -> bool:
    return result and card not in cards


@phrases.rule("{cards=hearts} may be led at any time", "{cards} can be led at any time", hook="may_lead")
def led_any_time(card: PlayingCard, cards: CardSet, result: bool) -> bool:
    return result or card in cards


@phrases.rule(
    "{cards=the queen of spades} may not be led until hearts are broken",
    "{cards} cannot be led until hearts are broken",
    hook="may_lead",
    forbids=True,
)
def not_led_yet(state: State[Table], card: PlayingCard, cards: CardSet, result: bool) -> bool:
    return result and (state.table.is_broken or card not in cards)


@phrases.rule("{cards=the queen of spades} [breaks|break] hearts", hook="breaks_hearts")
def also_breaks(card: PlayingCard, cards: CardSet, result: bool) -> bool:
    return result or card in cards


@phrases.rule("{cards=twos} may be played on any suit", "{cards} [goes|go] on anything", hook="follows_suit")
def on_any_suit(card: PlayingCard, cards: CardSet, result: bool) -> bool:
    return result or card in cards


@phrases.rule(
    "A player who cannot follow suit must play {forced:card=the queen of spades}",
    "{forced:cards} must be discarded at the first chance",
    hook="must_discard",
)
def must_be_discarded(card: PlayingCard, forced: CardSet, result: bool) -> bool:
    return result or card in forced


@phrases.rule("{cards=spades} [is|are] trumps", "{cards} [beats|beat] every other card", hook="card_strength")
def trumps(card: PlayingCard, cards: CardSet, result: int) -> int:
    return _ABOVE_ANY_RANK + face_value(card) if card in cards else result


@phrases.rule("Aces are low", hook="card_strength")
def aces_low(card: PlayingCard, result: int) -> int:
    return result - 13 if card.rank == 1 and result else result
