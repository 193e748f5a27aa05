"""The latest thing that the people should be told, for as long as it matters."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from playmat.live.viewer import Viewer
from playmat.model import events
from playmat.support.text import capitalised, literal

Kind = Literal["refusal", "notice", "event"]

_SHOWN_MS = {"refusal": 2500, "notice": 6000, "event": 2500}
_SHOWN_BY_THE_SCENE = (
    events.PhaseEntered,
    events.GameEnded,
    events.SeriesEnded,
    events.ChoiceMade,
    events.ChoiceRevealed,
)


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
        self._was_asking = False
        self._at_game_end: Message | None = None
        """What was showing when the last game ended. It is about that game, so the next one clears it."""
        viewer.bus.subscribe(events.Event, self._on_event)

    def update(self, now: int) -> None:
        """`now` is in milliseconds, on any clock."""
        self._now = now
        if self.latest is None:
            return
        # A new question clears the screen, or the answer to the last one would seem to be its own.
        is_asking = self._viewer.waiting.what == "answer"
        if now >= self._until or (is_asking and not self._was_asking):
            self.latest = None
        self._was_asking = is_asking

    def _on_event(self, event: events.Event) -> None:
        kind = self.latest.kind if self.latest else None
        if isinstance(event, events.ActionRefused):
            self._on_refusal(event)
        elif isinstance(event, events.Notice | events.ListenerFailed):
            self._show(event, "notice")
        elif isinstance(event, events.Undone | events.Reset):
            self._show(event, "event")
        elif isinstance(event, events.GameEnded):
            if kind == "refusal":
                self.latest = None
            self._at_game_end = self.latest
        elif isinstance(event, events.GameStarted) and self.latest is self._at_game_end:
            self.latest = None
        elif isinstance(event, events.Acted | events.GameStarted):
            # A move clears earlier messages. In a race it clears only the mover's.
            is_for_another_seat = self.latest and self.latest.seat != getattr(event, "seat", None)
            if kind != "notice" and not (self._viewer.real_time and is_for_another_seat):
                self.latest = None
        elif kind in (None, "event") and not (self._viewer.real_time or isinstance(event, _SHOWN_BY_THE_SCENE)):
            self._show(event, "event")

    def _on_refusal(self, event: events.ActionRefused) -> None:
        people = self._viewer.people
        if event.seat not in people:
            return
        if len(people) == 1:
            why = self._viewer.describe(event)
            text = capitalised(why)
        else:
            why = "that is not allowed" if event.secret else self._viewer.describe(event)
            text = f"{self._viewer.players[event.seat].name}: {why}"
        self._show(literal(text), "refusal", event.seat)

    def _show(self, text: str | events.Event, kind: Kind, seat: int | None = None) -> None:
        words = text if isinstance(text, str) else self._viewer.describe(text)
        if not words:
            return
        self.latest, self._until = Message(words, kind, seat), self._now + _SHOWN_MS[kind]
        self._was_asking = self._viewer.waiting.what == "answer"
        if self._tell:
            self._tell(self.latest)
