"""The set that the game's phrases are added to, and what can be rolled."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator

import playmat
from playmat import Rules, SlotChoice

MOST_DICE = 3

phrases = playmat.Phrases(
    "snakes-and-ladders",
    games=["snakes-and-ladders"],
    examples=[
        "When a player rolls a six, they move again.",
        "When a player rolls a six 3 times in a row, they go back to the start.",
        "When a player lands on another player, whoever was there goes back to the start.",
        "A player needs a six to start.",
        "When a player slides down a snake and they are last, they move again.",
        "The board has 50 squares.",
    ],
)

_NAMES = ("one", "two", "three", "four", "five", "six")


def _rolls_where(fits: Callable[[tuple[int, ...]], bool]) -> frozenset[tuple[int, ...]]:
    by_count = (itertools.combinations_with_replacement(range(1, 7), count) for count in range(1, MOST_DICE + 1))
    return frozenset(filter(fits, itertools.chain.from_iterable(by_count)))


def _showing(number: int) -> frozenset[tuple[int, ...]]:
    return _rolls_where(lambda dice: number in dice)


@phrases.choices("roll", joins=True)
def possible_rolls(rules: Rules) -> Iterator[SlotChoice]:
    """With several dice, "a six" is a six on any of them, and odd or even is their total."""
    for number in range(6, 0, -1):
        name = _NAMES[number - 1]
        plural = "sixes" if number == 6 else f"{name}s"
        yield SlotChoice(name, f"a {name}", _showing(number), plural=plural)
    yield SlotChoice("odd", "an odd number", _rolls_where(lambda dice: sum(dice) % 2 == 1), plural="odd numbers")
    yield SlotChoice("even", "an even number", _rolls_where(lambda dice: sum(dice) % 2 == 0), plural="even numbers")
    doubles = _rolls_where(lambda dice: len(set(dice)) < len(dice))
    yield SlotChoice("double", "a double", doubles, plural="doubles", note="with two or more dice")
    double_sixes = _rolls_where(lambda dice: dice.count(6) >= 2)
    yield SlotChoice("double-six", "a double six", double_sixes, plural="double sixes", note="with two or more dice")
