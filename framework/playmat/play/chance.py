"""The ways in which chance can fall in one step: all of them with their probabilities, or twelve spread evenly."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from playmat.model.dice import Dice, LoadedLuck
from playmat.model.state import State, with_luck
from playmat.support.ordering import in_order

T = TypeVar("T")

_THIRDS = ("012102", "220101", "101220", "221010", "002211", "110022")
"""The 36 throws of two dice in three sets of twelve, with a row for each face of the first die. In every set each die
shows each face twice, and there are two doubles, two sevens and six odd totals."""
_LUCKS_TO_SORT = 3000
"""This is enough to put several into each of the 144 pairs of twelfths."""


def twelve_lucks(dice: Dice) -> list[int]:
    """Returns twelve values for a state's `luck`. Each of a step's first two draws falls once in every twelfth."""
    third = str(dice.randint(0, 2))
    throws = [(first, second) for first in range(6) for second in range(6) if _THIRDS[first][second] == third]
    # A face covers two twelfths, and the two throws that show it take one each.
    first_halves, second_halves = [dice.randint(0, 1)] * 6, [dice.randint(0, 1)] * 6
    lucks = []
    for first, second in throws:
        twelfths = 2 * first + first_halves[first], 2 * second + second_halves[second]
        first_halves[first] ^= 1
        second_halves[second] ^= 1
        lucks.append(dice.choice(_lucks_by_twelfths()[twelfths]))
    return lucks


@functools.cache
def _lucks_by_twelfths() -> dict[tuple[int, int], list[int]]:
    found: dict[tuple[int, int], list[int]] = {twelfths: [] for twelfths in itertools.product(range(12), range(12))}
    for luck in range(_LUCKS_TO_SORT):
        dice = Dice(luck)
        dice.random()  # A step takes the first draw for the next state's luck.
        found[dice.randint(0, 11), dice.randint(0, 11)].append(luck)
    return found


class _ScriptedDice(Dice):
    """Falls as the script says, and after its end in the first way possible. It notes the ways that each draw had."""

    __slots__ = ("_fallback", "_room", "falls", "ways")

    def __init__(self, script: list[int], most: int) -> None:
        self.falls = script
        self.ways: list[int] = []
        self._room = most
        self._fallback: Dice | None = None
        """Ordinary dice take over once the ways cannot be counted, so that a rule which rolls again and again ends."""

    @property
    def is_countable(self) -> bool:
        return self._fallback is None

    def random(self) -> float:
        self._fallback = self._fallback or Dice(0)
        return self._fallback.random()

    def randint(self, least: int, most: int) -> int:
        ways = most - least + 1
        if self._fallback or not isinstance(ways, int) or not 0 < ways <= self._room:
            return least + int(self.random() * ways)
        self._room //= ways
        self.ways.append(ways)
        if len(self.falls) < len(self.ways):
            self.falls.append(0)
        return least + self.falls[len(self.ways) - 1]

    def choice(self, items: Sequence[T]) -> T:
        return items[self.randint(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        left = list(in_order(items))
        return tuple(left.pop(self.randint(0, len(left) - 1)) for _ in range(len(left)))

    def next_script(self) -> list[int] | None:
        """Counts up like an odometer. Returns `None` after the last way."""
        for place in reversed(range(len(self.ways))):
            if self.falls[place] + 1 < self.ways[place]:
                return [*self.falls[:place], self.falls[place] + 1]
        return None


def every_outcome(
    step: Callable[[State[Any]], State[Any]], state: State[Any], next_luck: int, most: int
) -> list[tuple[Fraction, State[Any]]] | None:
    """Returns each position to which `step` can lead with its probability, or `None` if that takes over `most` tries.

    No way is less likely than one in `most`, so there cannot be more than that many.
    """
    outcomes: dict[object, tuple[Fraction, State[Any]]] = {}
    script: list[int] | None = []
    while script is not None:
        dice = _ScriptedDice(script, most)
        after = step(with_luck(state, LoadedLuck(dice, next_luck)))
        if not dice.is_countable:
            return None
        probability = Fraction(1, math.prod(dice.ways))
        key = _key_of(after)
        earlier = outcomes.get(key)
        outcomes[key] = (earlier[0] + probability if earlier else probability), after
        script = dice.next_script()
    return list(outcomes.values())


def _key_of(state: State[Any]) -> object:
    """Returns a dictionary key for a state. A game need not have made its pieces hashable."""
    key = state.table, state.phase, state.turn, state.result, state.timers, tuple(state.memory.items())
    try:
        hash(key)
    except TypeError:
        return repr(key)
    return key
