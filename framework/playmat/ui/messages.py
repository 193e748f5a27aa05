"""The latest thing that the people should be told, for as long as it matters."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from playmat.live.viewer import Viewer
from playmat.model import events
from playmat.support.text import literal

Kind = Literal["refusal", "notice", "event"]

_SHOWN_MS = {"refusal": 2500, "notice": 6000, "event": 2500}
_SHOWN_BY_THE_SCENE = (events.PhaseEntered, events.GameEnded, events.SeriesEnded)


class Message(NamedTuple):
    text: str
    kind: Kind
    seat: int | None = None
    """Whose attempt was refused."""


class Messages:
    """`tell` is called with each new message."""

    def __init__(self, viewer: Viewer, tell: Callable[[Message], object] | None = None) -> None:
        self._viewer, self._tell = viewer, tell
        self.latest: Message | None = None
        self._now = self._until = 0
        viewer.bus.subscribe(events.Event, self._hear)

    def update(self, now: int) -> None:
        """`now` is in milliseconds, on any clock."""
        self._now = now
        if now >= self._until:
            self.latest = None

    def _hear(self, event: events.Event) -> None:
        kind = self.latest.kind if self.latest else None
        if isinstance(event, events.ActionRefused):
            self._hear_refusal(event)
        elif isinstance(event, events.Notice | events.ListenerFailed):
            self._show(event, "notice")
        elif isinstance(event, events.Undone | events.Reset):
            self._show(event, "event")
        elif isinstance(event, events.GameEnded) and kind == "refusal":
            self.latest = None
        elif isinstance(event, events.Acted | events.GameStarted):
            # A move ends the talk of the one before it, but in a race only the mover's own.
            is_anothers = self.latest and self.latest.seat != getattr(event, "seat", None)
            if kind != "notice" and not (self._viewer.real_time and is_anothers):
                self.latest = None
        elif kind in (None, "event") and not (self._viewer.real_time or isinstance(event, _SHOWN_BY_THE_SCENE)):
            self._show(event, "event")

    def _hear_refusal(self, event: events.ActionRefused) -> None:
        people = self._viewer.people
        if event.seat in people:
            why = "that is not allowed" if event.secret and len(people) > 1 else self._viewer.describe(event)
            whose = f"{self._viewer.players[event.seat].name}: " if len(people) > 1 else ""
            self._show(literal(whose + why if whose else why[:1].upper() + why[1:]), "refusal", event.seat)

    def _show(self, text: str | events.Event, kind: Kind, seat: int | None = None) -> None:
        words = text if isinstance(text, str) else self._viewer.describe(text)
        if not words:
            return
        self.latest, self._until = Message(words, kind, seat), self._now + _SHOWN_MS[kind]
        if self._tell:
            self._tell(self.latest)
