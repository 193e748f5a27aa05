"""What a house rule can change in Hearts. The body of each hook is the standard rule.

The hooks that every game has are in `playmat/hookspecs.py`.
"""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat import Action, Rules, State
from playmat.scene import DECK, PlayingCard
from playmat_hearts.scoring import Add, penalty_cards
from playmat_hearts.table import QUEEN_OF_SPADES, Plays, Table, face_value, in_order

# Dealing and passing


@playmat.hook
def cards_in_play(seats: int) -> Sequence[PlayingCard]:
    """The cards to deal. Any that are left over go with the first trick."""
    if seats == 3:
        return [card for card in DECK if card != PlayingCard(2, "diamonds")]
    return DECK


@playmat.hook
def pass_distance(state: State[Table]) -> int:
    """How many seats to the left the cards are passed in this hand: 1 is left, -1 is right, and 0 is no passing."""
    cycle = (1, -1, 2, 0) if state.seats == 4 else (1, -1, 0)
    return cycle[(state.table.number - 1) % len(cycle)]


@playmat.hook
def pass_count(state: State[Table]) -> int:
    """How many cards everybody passes."""
    return 3


@playmat.hook
def may_pass(card: PlayingCard) -> bool:
    """Whether the card may be passed. A player who has too few such cards may pass any."""
    return True


# Tricks


@playmat.hook
def opening_card(state: State[Table]) -> PlayingCard | None:
    """The card that opens a hand: the lowest club that was dealt. With `None`, the first leader chooses."""
    clubs = in_order(card for hand in state.table.hands for card in hand if card.suit == "clubs")
    return clubs[0] if clubs else None


@playmat.hook
def first_leader(state: State[Table]) -> int:
    """Who leads to the first trick: whoever holds `table.opening`, or else each seat in turn from hand to hand."""
    for seat, hand in enumerate(state.table.hands):
        if state.table.opening in hand:
            return seat
    return (state.table.number - 1) % state.seats


@playmat.hook
def may_lead(state: State[Table], card: PlayingCard) -> bool:
    """Whether the card may be led. A player who has no such card may lead any."""
    return card.suit != "hearts" or state.table.is_broken


@playmat.hook
def follows_suit(state: State[Table], card: PlayingCard) -> bool:
    """Whether the card may be played to `table.trick` by a player who holds the suit that was led."""
    return card.suit == state.table.trick[0][1].suit


@playmat.hook
def fits_first_trick(state: State[Table], card: PlayingCard, rules: Rules) -> bool:
    """Whether the card may be played to the first trick. A player who has no such card to play may play another."""
    return bool(rules.card_points(card) <= 0)


@playmat.hook
def must_discard(state: State[Table], card: PlayingCard) -> bool:
    """Whether a player who cannot follow suit must play this card before any other."""
    return False


@playmat.hook
def breaks_hearts(card: PlayingCard) -> bool:
    """Whether hearts are broken once this card is played."""
    return card.suit == "hearts"


@playmat.hook
def card_strength(card: PlayingCard, led: str) -> int:
    """The strongest card takes a trick in which the suit `led` was led. Of two that are equal, the first does."""
    return face_value(card) if card.suit == led else 0


@playmat.hook
def trick_taker(plays: Plays, rules: Rules) -> int:
    """The seat that takes a trick, given each seat and its card from the lead on."""
    led = plays[0][1].suit
    return max(plays, key=lambda play: rules.card_strength(play[1], led))[0]


# Scoring


@playmat.hook
def card_points(card: PlayingCard) -> int:
    """What the card scores for whoever takes it."""
    if card == QUEEN_OF_SPADES:
        return 13
    return 1 if card.suit == "hearts" else 0


@playmat.hook
def hand_points(state: State[Table], seat: int, rules: Rules) -> int:
    """What the seat scores for this hand as it stands. The cards that have shot the moon do not count."""
    points = [rules.card_points(card) for card in state.table.taken[seat]]
    if rules.moon_shooter(state) == seat:
        return sum(point for point in points if point < 0)
    return sum(points)


@playmat.hook
def moon_shooter(state: State[Table], rules: Rules) -> int | None:
    """The seat that has taken every card that costs points, once the hand is played out, or `None`."""
    if any(state.table.hands):
        return None
    takers = [seat for seat, cards in enumerate(state.table.taken) if penalty_cards(cards, rules)]
    return takers[0] if len(takers) == 1 else None


@playmat.hook
def moon_points(state: State[Table], rules: Rules) -> int:
    """What shooting the moon is worth: as much as all the cards that cost points."""
    return sum(rules.card_points(card) for card in penalty_cards(state.table.cards(), rules))


@playmat.hook
def moon_rewards(state: State[Table]) -> Sequence[Action]:
    """`Add()` gives the moon's points to the others, and `Subtract()` takes them off. Of two, the shooter chooses."""
    return [Add()]


@playmat.hook
def target_score(state: State[Table]) -> int | None:
    """The game ends after the hand in which somebody reaches this score. With `None`, no score ends it."""
    return 100


@playmat.hook
def hand_limit(state: State[Table]) -> int | None:
    """The game ends after this many hands, or with `None` goes on to the `target_score`."""
    return None
