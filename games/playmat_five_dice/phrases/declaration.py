"""The set that the game's phrases are added to, and its kinds of slot."""

from __future__ import annotations

from collections.abc import Iterator

import playmat
from playmat import Rules, SlotChoice
from playmat_five_dice.boxes import EVERY_ROLL, FIVE_OF_A_KIND, LOWER, PAIRS, UPPER, usually_fits

phrases = playmat.Phrases(
    "five-dice",
    games=["five-dice"],
    examples=[
        "A full house scores 30.",
        "Everybody has 4 rolls in a turn.",
        "Each further five of a kind adds 50.",
        "When a player scores a large straight with their first roll, they score 10 extra points.",
        "When a player scores nothing, they get 1 more roll.",
        "There is a box for two pairs.",
    ],
)

_COMBINATIONS = {
    "full-house": ("a full house", "full houses", "full house", "the full house"),
    "small-straight": ("a small straight", "small straights", "a short straight", "a low straight"),
    "large-straight": ("a large straight", "large straights", "a long straight", "a big straight", "a high straight"),
    "three-of-a-kind": ("three of a kind", "threes of a kind", "a three of a kind"),
    "four-of-a-kind": ("four of a kind", "fours of a kind", "a four of a kind"),
    FIVE_OF_A_KIND: ("five of a kind", "fives of a kind", "a five of a kind", "a yahtzee", "a yatzy"),
    "pair": ("a pair", "pairs", "one pair"),
    "two-pairs": ("two pairs", "double pairs", "two pair"),
}
"""For each row: its text, its plural, and other ways to type it."""
_STRAIGHTS = frozenset(["small-straight", "large-straight"])


def _combination(row: str, value: object) -> SlotChoice:
    text, plural, *synonyms = _COMBINATIONS[row]
    return SlotChoice(row, text, value, plural=plural, synonyms=synonyms)


@phrases.choices("box", joins=True)
def boxes(rules: Rules) -> Iterator[SlotChoice]:
    for row in _COMBINATIONS:
        yield _combination(row, frozenset([row]))
    yield SlotChoice("straight", "a straight", _STRAIGHTS, synonyms=["straights", "any straight"])
    yield SlotChoice("chance", "chance", frozenset(["chance"]), synonyms=["the chance box"])
    for row in UPPER:
        yield SlotChoice(row, f"the {row} box", frozenset([row]), synonyms=[row, f"the {row}"])
    yield SlotChoice("upper", "an upper box", frozenset(UPPER), synonyms=["the upper half", "the upper section"])
    yield SlotChoice("lower", "a lower box", frozenset(LOWER + PAIRS), synonyms=["the lower half", "the lower section"])
    yield SlotChoice("any", "any box", frozenset(UPPER + LOWER + PAIRS), synonyms=["a box"])


@phrases.choices("addition", joins=True)
def additions(rules: Rules) -> Iterator[SlotChoice]:
    for row in PAIRS:
        yield _combination(row, frozenset([row]))


@phrases.choices("roll", joins=True)
def possible_rolls(rules: Rules) -> Iterator[SlotChoice]:
    """What the five dice show after any roll of a turn."""
    for row in _COMBINATIONS:
        yield _combination(row, frozenset(dice for dice in EVERY_ROLL if usually_fits(row, dice)))
    for face, row in enumerate(UPPER, start=1):
        yield SlotChoice(f"five-{row}", f"five {row}", frozenset([(face,) * 5]))
