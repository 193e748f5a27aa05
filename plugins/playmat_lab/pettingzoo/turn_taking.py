"""Turns any game, a race too, into one where a single seat is asked at a time."""

from __future__ import annotations

from collections.abc import Iterator

from playmat import Dice, Match

BEAT_MS = 500
_IDLE_BEATS = 7200


def seats_to_ask(match: Match, lots: Dice) -> Iterator[int]:
    """In each beat, every seat that can act is asked once, in an order drawn afresh. Then time passes.

    It ends with the game, or when nobody has been able to act for an hour of game time.
    """
    idle = 0
    while not match.result and idle < _IDLE_BEATS:
        able = [seat for seat in range(match.rules.seats) if match.legal_actions(seat)]
        idle = 0 if able else idle + 1
        for seat in lots.shuffled(able):
            if match.legal_actions(seat):
                yield seat
        match.advance(BEAT_MS)
