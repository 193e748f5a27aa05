"""Turns any game, a race too, into one where a single seat is asked at a time."""

from __future__ import annotations

from playmat import Dice, Match

ROUND_MS = 500
_MOST_IDLE_ROUNDS = 7200


class SeatsToAsk:
    """In each round, every seat that can act is asked once, in an order drawn afresh. Then time passes.

    It ends with the game, or when nobody has been able to act for an hour of game time. A generator would be
    shorter, but could not be copied.
    """

    def __init__(self, match: Match, dice: Dice) -> None:
        self._match = match
        self._dice = dice
        self._yet_to_ask: list[int] = []
        self._has_begun = False
        self._idle_rounds = 0

    def __iter__(self) -> SeatsToAsk:
        return self

    def __next__(self) -> int:
        while True:
            while self._yet_to_ask:
                seat = self._yet_to_ask.pop(0)
                if self._match.legal_actions(seat):
                    return seat
            if self._has_begun:
                self._match.advance(ROUND_MS)
            if self._match.result or self._idle_rounds >= _MOST_IDLE_ROUNDS:
                raise StopIteration
            self._begin_round()

    def _begin_round(self) -> None:
        able_to_act = [seat for seat in range(self._match.rules.seats) if self._match.legal_actions(seat)]
        self._idle_rounds = 0 if able_to_act else self._idle_rounds + 1
        self._yet_to_ask = list(self._dice.shuffled(able_to_act))
        self._has_begun = True
