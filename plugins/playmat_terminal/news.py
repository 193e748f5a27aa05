"""The latest thing that the people should be told, for as long as it matters."""

from __future__ import annotations

import playmat
from playmat_terminal import styles
from playmat_terminal.grip import Grip
from playmat_terminal.styles import Ink

_REFUSAL_MS = 2500
_NOTICE_MS = 6000
_FLASH_MS = 600
_NOTICE = Ink(styles.GOLD, bold=True)
_SHOWN_BY_THE_SCENE = (playmat.PhaseEntered, playmat.GameEnded, playmat.SeriesEnded)


class News:
    def __init__(self, host: playmat.Host, grip: Grip) -> None:
        self._host, self._grip = host, grip
        self.text, self.ink = "", styles.PLAIN
        self.refused: dict[str, int] = {}
        """The things whose play was just refused, and until when that shows."""
        self._now = self._until = 0
        host.bus.subscribe(playmat.Event, self._hear)

    def let_pass(self, now: int) -> None:
        self._now = now
        self.refused = {thing: until for thing, until in self.refused.items() if until > now}
        if now >= self._until:
            self.text = ""

    def _hear(self, event: playmat.Event) -> None:
        if isinstance(event, playmat.ActionRefused):
            self._hear_refusal(event)
        elif isinstance(event, playmat.Notice | playmat.ListenerFailed):
            self._tell(event, _NOTICE, _NOTICE_MS)
        elif isinstance(event, playmat.Undone | playmat.Reset):
            self._tell(event, styles.STRONG, _REFUSAL_MS)
        elif not (self._host.real_time or isinstance(event, _SHOWN_BY_THE_SCENE)):
            self._hear_of_turn(event)

    def _hear_of_turn(self, event: playmat.Event) -> None:
        """A move ends the talk of the one before it. What it caused is told, but not over a notice."""
        if isinstance(event, playmat.Acted | playmat.GameStarted):
            self.text = self.text if self.ink == _NOTICE else ""
        elif not self.text or self.ink == styles.QUIET:
            self._tell(event, styles.QUIET, _REFUSAL_MS)

    def _hear_refusal(self, event: playmat.ActionRefused) -> None:
        if event.seat not in self._host.people:
            return
        name = f"{playmat.who(event.seat)}: " if len(self._host.people) > 1 else ""
        hidden = event.secret and len(self._host.people) > 1
        self._tell(
            name + ("that is not allowed" if hidden else event.message), Ink(styles.CORAL, bold=True), _REFUSAL_MS
        )
        if pick := self._grip.tried.get(event.seat):
            self.refused[pick] = self._now + _FLASH_MS

    def _tell(self, text: object, ink: Ink, ms: int) -> None:
        self.text, self.ink, self._until = self._host.say(text), ink, self._now + ms
