"""Randomness that is the same on every machine and in every version of Python."""

import _random
import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from playmat.support.integers import plain_int
from playmat.support.ordering import in_order

T = TypeVar("T")

_BLANK_HASH = hashlib.blake2b(digest_size=7)
"""A copy of this is made sooner than a new one."""


def derive(seed: int, *purpose: object) -> int:
    """A new seed for one purpose, from which `seed` cannot be worked back."""
    hashed = _BLANK_HASH.copy()
    hashed.update(f"({seed!r}, {purpose!r})".encode())
    return int.from_bytes(hashed.digest())


class Dice:
    """A seeded source of chance.

    Python promises a stable sequence for `Random.random` alone, not for `shuffle` or `choice`. Logs must
    replay for ever, so everything here is built on that one call.
    """

    __slots__ = ("_next", "_source")

    def __init__(self, seed: int) -> None:
        # A bot's every thought gets new dice. For an int, the base class of `random.Random` gives the same, sooner.
        self._source = _random.Random(seed) if type(seed) is int else random.Random(plain_int(seed))
        self._next = self._source.random

    def __getstate__(self) -> tuple[Any, ...]:
        return _random.Random.getstate(self._source)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        Dice.__init__(self, 0)
        self._source.setstate(state)

    def random(self) -> float:
        """A number from 0 up to, but never, 1."""
        return self._next()

    def randint(self, least: int, most: int) -> int:
        """A whole number from `least` to `most`, both included."""
        return least + int(self._next() * (most - least + 1))

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self._next() * len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        draw = self._next
        return tuple(sorted(in_order(items), key=lambda _: draw()))


class LoadedLuck(int):
    """A state's `luck` that hands the next step these very dice, so that a bot can go through the ways they may fall.

    Its value is the luck of the state after that step.
    """

    dice: Dice

    def __new__(cls, dice: Dice, next_luck: int) -> "LoadedLuck":
        luck = super().__new__(cls, next_luck)
        luck.dice = dice
        return luck
