"""Whose secrets a viewer shows, and when its screen has to be handed over first."""

from __future__ import annotations

from playmat.live.session import Session
from playmat.model.events import Event

_MOST_KEPT = 100


class Eyes:
    """Each method takes the seats that the viewer holds."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._looking: tuple[object, int | None] = (None, None)
        """The match, and the seat that last took the screen in it."""
        self._kept: list[tuple[int, Event]] = []

    def seat(self, seats: tuple[int, ...]) -> int | None:
        """The seat whose secrets are shown. Of several, it is the one to move."""
        return None if self.incoming(seats) is not None else _one_of(seats, self._session.table.runner.match.state.turn)

    def incoming(self, seats: tuple[int, ...]) -> int | None:
        """The seat that is to move and has yet to take the screen."""
        runner = self._session.table.runner
        turn = runner.match.state.turn
        is_due = self._hands_over(seats) and turn in seats and not runner.over
        return turn if is_due and self._looking != (runner.match, turn) else None

    def hand_over(self, seats: tuple[int, ...]) -> list[Event]:
        """Returns the events that were kept for whoever now has the screen."""
        seat = self.incoming(seats)
        self._looking = (self._session.table.runner.match, seat)
        due = [event for owner, event in self._kept if owner == seat]
        self._kept = [kept for kept in self._kept if kept[0] != seat]
        return due

    def may_see(self, event: Event, seats: tuple[int, ...]) -> bool:
        runner = self._session.table.runner
        # By now the turn may have passed, but whoever moved is still looking.
        mover = _one_of(seats, runner.turn_before)
        if self._hands_over(seats) and self._looking != (runner.match, mover):
            mover = None
        if event.seen_by(self.seat(seats)) or event.seen_by(mover):
            return True
        if self._hands_over(seats) and runner.match.state.turn is not None:
            self._kept = [*self._kept, *((seat, event) for seat in seats if event.seen_by(seat))][-_MOST_KEPT:]
        return False

    def _hands_over(self, seats: tuple[int, ...]) -> bool:
        return bool(self._session.guide) and len(seats) > 1 and self._session.table.runner.engine.has_secrets


def _one_of(seats: tuple[int, ...], turn: int | None) -> int | None:
    return seats[0] if len(seats) == 1 else turn if turn in seats else None
