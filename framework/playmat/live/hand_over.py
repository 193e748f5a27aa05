"""Whose secrets a viewer shows, and when its screen has to be handed over first."""

from __future__ import annotations

from playmat.live.session import Session
from playmat.live.stage import ScreenSeats
from playmat.model.events import Acted, Event

_MOST_EVENTS_KEPT = 100


class HandOver:
    """Each viewer has one. Every method takes the seats that the viewer holds."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._taken_by: tuple[object, int | None] = (None, None)
        """The match, and the seat that last took the screen in it."""
        self._kept_events: list[tuple[int, Event]] = []
        """Secret events, each with the seat that gets it when it takes the screen."""

    def at_screen(self, seats: tuple[int, ...]) -> ScreenSeats:
        """Of several seats at one screen, the one to move is looking, once it has taken the screen."""
        if len(seats) == 1:
            return ScreenSeats(seats, seats[0], None)
        runner = self._session.table.runner
        state = runner.match.state
        turn = next((seat for seat in state.choosers if seat in seats), state.turn)
        if self._is_needed(seats) and turn in seats and not runner.over and not self._has_taken_screen(turn):
            return ScreenSeats(seats, looking=None, incoming=turn)
        return ScreenSeats(seats, looking=_seat_in_front(seats, turn), incoming=None)

    def complete(self, seats: tuple[int, ...]) -> list[Event]:
        """Gives the screen to the seat that is to move, and returns the events that were kept for it."""
        incoming = self.at_screen(seats).incoming
        self._taken_by = (self._session.table.runner.match, incoming)
        due = [event for seat, event in self._kept_events if seat == incoming]
        self._kept_events = [(seat, event) for seat, event in self._kept_events if seat != incoming]
        return due

    def may_show(self, event: Event, seats: tuple[int, ...]) -> bool:
        """Returns whether the screen may show the event now."""
        if len(seats) == 1:
            return event.seen_by(seats[0])
        # By now the turn may have passed, but whoever moved is still looking.
        turn_before = self._session.table.runner.turn_before
        if isinstance(event, Acted) and event.is_choice:
            turn_before = event.seat
        mover = _seat_in_front(seats, turn_before)
        if self._is_needed(seats) and not self._has_taken_screen(mover):
            mover = None
        return event.seen_by(mover) or event.seen_by(self.at_screen(seats).looking)

    def keep(self, event: Event, seats: tuple[int, ...]) -> None:
        """Keeps an event that cannot be shown now for those of the seats that may know of it."""
        state = self._session.table.runner.match.state
        if self._is_needed(seats) and (state.turn is not None or state.choosers):
            self._kept_events += [(seat, event) for seat in seats if event.seen_by(seat)]
            del self._kept_events[:-_MOST_EVENTS_KEPT]

    def _is_needed(self, seats: tuple[int, ...]) -> bool:
        if len(seats) < 2 or not self._session.is_guiding:
            return False
        runner = self._session.table.runner
        return runner.engine.has_secrets or bool(runner.match.state.choosers)

    def _has_taken_screen(self, seat: int | None) -> bool:
        return self._taken_by == (self._session.table.runner.match, seat)


def _seat_in_front(seats: tuple[int, ...], turn: int | None) -> int | None:
    """Returns a screen's only seat, or of several the one whose turn it is."""
    if len(seats) == 1:
        return seats[0]
    return turn if turn in seats else None
