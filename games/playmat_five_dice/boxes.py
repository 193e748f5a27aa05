"""The boxes of the score sheet: their names, which dice fit them, and what those are worth."""

from __future__ import annotations

import functools
import itertools
import re
from collections import Counter
from typing import NamedTuple

Dice = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
EVERY_ROLL = tuple(itertools.combinations_with_replacement(FACES, DICE))
"""All that five dice can show, each in rising order."""

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
FIVE_OF_A_KIND = "five-of-a-kind"
LOWER = (
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    FIVE_OF_A_KIND,
    "chance",
)
PAIRS = ("pair", "two-pairs")
"""A house rule can add these."""

_FIXED_POINTS = {"full-house": 25, "small-straight": 30, "large-straight": 40, FIVE_OF_A_KIND: 50}
_OF_A_KIND = {"pair": 2, "three-of-a-kind": 3, "four-of-a-kind": 4, FIVE_OF_A_KIND: 5}
_RUN_LENGTHS = {"small-straight": 4, "large-straight": 5}


class Box(NamedTuple):
    """A place on one player's sheet. It is written `full-house`, or in the second of several columns `full-house/2`."""

    row: str
    column: int = 0

    @staticmethod
    def parse(text: str) -> Box:
        found = re.fullmatch(r"([a-z0-9-]+)(?:/([1-9]))?", text.lower())
        if not found:
            raise ValueError("a box is written like full-house, or full-house/2 in a second column")
        return Box(found[1], int(found[2] or 1) - 1)

    def __str__(self) -> str:
        return self.row if self.column == 0 else f"{self.row}/{self.column + 1}"


def title(row: str) -> str:
    """A figure keeps "Three of a kind" short enough for a narrow sheet, and apart from "Threes"."""
    if row.endswith("-of-a-kind") and row in _OF_A_KIND:
        return f"{_OF_A_KIND[row]} of a kind"
    return row.replace("-", " ").capitalize()


def upper_row(face: int) -> str:
    return UPPER[face - 1]


@functools.lru_cache(maxsize=4096)
def usually_fits(row: str, dice: Dice) -> bool:
    counts = sorted(Counter(dice).values(), reverse=True)
    if row in UPPER:
        return UPPER.index(row) + 1 in dice
    if row in _OF_A_KIND:
        return counts[0] >= _OF_A_KIND[row]
    if row in _RUN_LENGTHS:
        return any(set(range(lowest, lowest + _RUN_LENGTHS[row])) <= set(dice) for lowest in FACES)
    if row == "full-house":
        return counts == [3, 2]
    if row == "two-pairs":
        return len(_paired_faces(dice)) == 2
    return True


def usual_points(row: str, dice: Dice) -> int:
    if row in UPPER:
        face = UPPER.index(row) + 1
        return face * dice.count(face)
    if row == "pair":
        return 2 * max(_paired_faces(dice), default=0)
    if row == "two-pairs":
        return 2 * sum(_paired_faces(dice))
    return _FIXED_POINTS.get(row, sum(dice))


def _paired_faces(dice: Dice) -> list[int]:
    return [face for face in FACES if dice.count(face) >= 2]
