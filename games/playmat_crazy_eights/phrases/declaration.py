"""The set that the phrases of Crazy Eights are added to, and what several of them share."""

from collections.abc import Callable

import playmat
from playmat import Rules, SlotChoice
from playmat.scene import PlayingCard

Pattern = frozenset[PlayingCard]
Likeness = Callable[[PlayingCard, PlayingCard], bool]

_CARDS_IN_A_SUIT = 13

phrases = playmat.Phrases(
    "crazy-eights",
    games=["crazy-eights"],
    playing_cards=True,
    examples=[
        "When a player plays a two, the next player draws 2 cards unless they play a two too.",
        "When a player plays a queen, the next player misses a turn.",
        "When a player plays an ace, play changes direction.",
        "When a player plays the queen of spades, the next player draws 5 cards.",
        "When a player plays a seven, they swap hands with a player of their choice.",
        "Jacks are wild instead of eights.",
        "The last card may not be a power card.",
        "Anybody may jump in with a card of the same rank.",
    ],
)


def powers_of_cards(card: PlayingCard, cards: Pattern, result: bool) -> bool:
    """A rule for `is_power_card`. A sentence about a few ranks makes power cards; one about a whole suit does not."""
    return result or (card in cards and len(cards) < _CARDS_IN_A_SUIT)


def _same_rank(card: PlayingCard, top: PlayingCard) -> bool:
    return card.rank == top.rank


def _same_suit(card: PlayingCard, top: PlayingCard) -> bool:
    return card.suit == top.suit


def _same_colour(card: PlayingCard, top: PlayingCard) -> bool:
    return card.face.colour == top.face.colour


def _same_rank_and_colour(card: PlayingCard, top: PlayingCard) -> bool:
    return _same_rank(card, top) and _same_colour(card, top)


def _same_card(card: PlayingCard, top: PlayingCard) -> bool:
    return card == top


def _next_rank(card: PlayingCard, top: PlayingCard) -> bool:
    """An ace is next to both the two and the king."""
    return abs(card.rank - top.rank) in (1, 12)


def _next_in_suit(card: PlayingCard, top: PlayingCard) -> bool:
    return _same_suit(card, top) and _next_rank(card, top)


@phrases.choices("likeness")
def likenesses(rules: Rules) -> list[SlotChoice]:
    return [
        SlotChoice("rank", "the same rank", _same_rank, synonyms=["the same number", "the same value"]),
        SlotChoice("suit", "the same suit", _same_suit),
        SlotChoice("colour", "the same colour", _same_colour),
        SlotChoice("rank-and-colour", "the same rank and colour", _same_rank_and_colour),
        SlotChoice("card", "the same rank and suit", _same_card, note="with more than one deck"),
        SlotChoice("neighbour", "the next rank up or down", _next_rank),
        SlotChoice("run", "the next rank in the suit", _next_in_suit, note="up or down"),
    ]
