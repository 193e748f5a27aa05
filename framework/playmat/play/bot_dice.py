"""The dice that a bot gets for one thought."""

from __future__ import annotations

import hashlib
from typing import Any

from playmat.model.dice import Dice

_MULTIPLIER = 0xDA942042E4DD58B5
_BITS = 2**128 - 1
_UNIT = 2.0**-53


class BotDice(Dice):
    """Seeding a `random.Random` costs more than most thoughts in a race do, so this is a 128-bit Lehmer generator.

    No log depends on it: a log replays without its bots.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int, thought: int) -> None:
        self._state = int.from_bytes(hashlib.blake2b(b"%d %d" % (seed, thought), digest_size=16).digest()) | 1

    def __getstate__(self) -> tuple[Any, ...]:
        return (self._state,)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        (self._state,) = state

    def random(self) -> float:
        self._state = state = self._state * _MULTIPLIER & _BITS
        return (state >> 75) * _UNIT

    _next = random  # What the other methods of `Dice` draw from.
