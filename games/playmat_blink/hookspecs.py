"""What a house rule can change in Blink. The body of each hook is the standard rule.

The hooks that every game has are in `playmat/hookspecs.py`.
"""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import playmat
from playmat import Rules, State, Step
from playmat.scene import Face
from playmat_blink import art
from playmat_blink.cards import DECK, Card
from playmat_blink.matching import Way, standard_match_text
from playmat_blink.race import Flipped, stall_piles
from playmat_blink.seating import ROW_DISTANCE, Seating
from playmat_blink.table import Table

_NUMBER_WORDS = {2: "two", 3: "three", 4: "four", 5: "five"}

# Dealing


@playmat.hook
def deck() -> Sequence[Card]:
    """The cards to play with, all different. Asked once a game."""
    return DECK


@playmat.hook(late=True)
def pile_count(seats: int) -> int:
    """How many centre piles there are, from 1 to 8. A rule that changes this needs one for `reach` too."""
    return seats


@playmat.hook
def shares(cards: int, seats: int, state: State[None] | None = None) -> Sequence[int]:
    """How many of the shuffled cards each seat is dealt, the one for its centre pile included.

    The `state` has the players' names, but no table yet.
    """
    return [cards // seats] * seats


@playmat.hook
def hand_size(state: State[Table], seat: int) -> int:
    """How many cards the seat's hand is filled up to. Asked after every step."""
    return 3


@playmat.hook
def refills(state: State[Table], seat: int) -> bool:
    """Whether the seat's hand fills up by itself. The first hand always does."""
    return True


# Racing


@playmat.hook
def matches(state: State[Table], seat: int, card: Card, top: Card, pile: int | None = None) -> bool:
    """Whether the seat may put `card` on `top`, in that `pile`. Stalls, hints, bots and "too late" follow from this."""
    return card.colour == top.colour or card.shape == top.shape or card.count == top.count


@playmat.hook
def reach(state: State[Table], seat: int) -> Sequence[int]:
    """The centre piles that the seat may play on."""
    return (0, 1)


@playmat.hook
def break_stall(step: Step[Table]) -> None:
    """Called when the pause of a stall is over and still nobody can play."""
    if not all(step.table.draw):
        step.enter("offer")
        return
    for seat, pile in stall_piles(step):
        card, *rest = step.table.draw[seat]
        step.table = step.table.with_draw(seat, rest).with_pile(pile, (*step.table.piles[pile], card))
    step.emit(Flipped(step.table.tops()))


# Showing


@playmat.hook
def face(card: Card) -> Face:
    """How a card looks, in every renderer."""
    glyph = art.GLYPHS.get(card.shape) or attrs.evolve(art.SPECIAL, name=card.shape)
    return Face(glyph, art.COLOURS[card.colour], card.count)


@playmat.hook(late=True)
def card_name(card: Card, rules: Rules) -> str:
    """What players call a card: "three red stars". The standard rule reads it off the card's face."""
    card_face: Face = rules.face(card)
    if card_face.name:
        return card_face.name
    shape = "lightning bolt" if card_face.glyph.name == "lightning" else card_face.glyph.name
    if card_face.count < 2:
        return f"{card_face.colour.name} {shape}"
    number = _NUMBER_WORDS.get(card_face.count, card_face.count)
    return f"{number} {card_face.colour.name} {shape}s"


@playmat.hook(late=True)
def ways_to_match(state: State[Table], seat: int) -> Sequence[Way]:
    """What the `matches` rules mean, for the prompt, the help and its picture. It has no effect on play."""
    return (Way.same("colour"), Way.same("shape"), Way.same("count"))


@playmat.hook(late=True)
def match_text(state: State[Table], seat: int, rules: Rules) -> str:
    """What fits, for the prompt and the help. The standard rule puts `ways_to_match` into words."""
    return standard_match_text(state, seat, rules)


@playmat.hook
def seating(width: float) -> Seating:
    """Where the seats and the centre piles are, for rows of cards `width` wide. Piles with no place make a row."""
    return Seating(rows=((0, ROW_DISTANCE), (0, -ROW_DISTANCE)), piles=((-0.85, 0), (0.85, 0)))
