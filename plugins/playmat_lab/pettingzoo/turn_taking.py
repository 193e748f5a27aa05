"""Turns any game, a race too, into one where a single seat is asked at a time."""

from __future__ import annotations

from playmat import Dice, Match

ROUND_MS = 500
_IDLE_ROUNDS = 7200


class SeatsToAsk:
    """In each round, every seat that can act is asked once, in an order drawn afresh. Then time passes.

    It ends with the game, or when nobody has been able to act for an hour of game time. A generator would be
    shorter, but could not be copied.
    """

    def __init__(self, match: Match, lots: Dice) -> None:
        self._match, self._lots = match, lots
        self._waiting: list[int] | None = None
        self._idle = 0

    def __iter__(self) -> SeatsToAsk:
        return self

    def __next__(self) -> int:
        match = self._match
        while True:
            while self._waiting:
                if match.legal_actions(seat := self._waiting.pop(0)):
                    return seat
            if self._waiting is not None:
                match.advance(ROUND_MS)
            if match.result or self._idle >= _IDLE_ROUNDS:
                raise StopIteration
            able = [seat for seat in range(match.rules.seats) if match.legal_actions(seat)]
            self._idle = 0 if able else self._idle + 1
            self._waiting = list(self._lots.shuffled(able))
