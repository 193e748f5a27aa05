"""A single game as it was really played. What bots only tried in their searches is no part of it."""

from __future__ import annotations

from typing import Any, NamedTuple

from playmat import Action, Result, Rules, State


class Move(NamedTuple):
    before: State[Any]
    seat: int
    action: Action
    after: State[Any]

    @property
    def is_in_a_race(self) -> bool:
        return self.before.turn is None and not self.before.choosers


class PlayedGame(NamedTuple):
    rules: Rules
    seed: int
    bots: tuple[str, ...]
    """By seat."""
    start: State[Any]
    moves: list[Move]
    end: State[Any]
    result: Result

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the one player or team that won, if any did."""
        return () if self.result.is_tie else self.result.winners

    def has_decisions(self) -> bool:
        """Whether anybody had more than one thing to do. In a race, being quick counts too."""
        return any(move.is_in_a_race or self._had_choice(move) for move in self.moves)

    def _had_choice(self, move: Move) -> bool:
        if any(other != move.action for other in self.rules.legal_actions(move.before, move.seat)):
            return True
        # A clock may make the next choice before a bot gets round to it.
        after = move.after
        return bool(after.timers) and after.turn is not None and len(self.rules.legal_actions(after, after.turn)) > 1
