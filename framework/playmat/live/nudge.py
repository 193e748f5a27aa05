"""In a race, tells a person who has long been the only one with a move."""

from __future__ import annotations

from playmat.model.events import Notice
from playmat.play.runner import Runner
from playmat.support.text import who

_PATIENCE_MS = 8000


class Nudger:
    def __init__(self) -> None:
        self._pieces: object = None
        self._due_at: int | None = None

    def next_due(self, now: int) -> int | None:
        """Returns the milliseconds from the game time `now` until a nudge may be due."""
        return None if self._due_at is None else max(0, self._due_at - now)

    def check(self, runner: Runner) -> None:
        """Call this while people race. It nudges once for each position that has lasted too long."""
        state = runner.match.state
        if state.table is not self._pieces:
            self._pieces, self._due_at = state.table, state.time + _PATIENCE_MS
        elif self._due_at is not None and state.time >= self._due_at:
            self._due_at = None
            able = [seat for seat in range(state.seats) if not runner.rules.is_stuck(state, seat)]
            if len(able) == 1 and able[0] in runner.people and runner.rules.legal_actions(state, able[0]):
                runner.bus.publish(Notice(f"{who(able[0])}: look again! Only you can play"))
