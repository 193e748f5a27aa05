"""The host: it runs a table in real time, and is the viewer of the screen that all its people share."""

from __future__ import annotations

import os
import time
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs

from playmat import limits
from playmat.config.setup import Setup
from playmat.errors import SetupError
from playmat.live.clock import Clock
from playmat.live.display import CONTROLS, Display
from playmat.live.paces import Pace
from playmat.live.session import Session
from playmat.live.stage import ScreenSeats
from playmat.live.table import LINGER_MS
from playmat.live.viewer import Viewer
from playmat.loading.declarations import Renderer
from playmat.log.recorder import Recorder
from playmat.model.series import GameRecord
from playmat.model.state_machine import names
from playmat.play.contest import Contest
from playmat.scene import Invitation, Scene
from playmat.support.text import canonical, shown, suggest

_THINK_MS = 7


class Host(Viewer):
    """Runs a set-up for its displays and viewers. `recorder` logs it, and each "play again".

    A `guided` host waits until its people are ready, hands a screen with secrets over, and asks before an undo that
    concerns others. Its renderer must show what `showing` says.
    """

    def __init__(
        self, setup: Setup | Contest | Session, *, recorder: Recorder | None = None, guided: bool = False
    ) -> None:
        if not isinstance(setup, Setup | Contest | Session):
            raise SetupError(f"a Host takes a playmat.Setup or a Contest, got {shown(setup)}")
        start = Contest(setup) if isinstance(setup, Setup) else setup
        session = start if isinstance(start, Session) else Session(start, recorder, guided)
        super().__init__(session, names=None, rights=None)
        self._displays: list[Display] = []
        self._clock = Clock()
        self.renderers: tuple[Renderer, ...] = ()
        """Those that the command line opens on it."""
        self.elsewhere: Collection[str] = ()
        """The names of the people who have screens of their own, and so no seat at this one."""
        self.invitation: Invitation | None = None
        """Shown in its scenes."""

    def __getstate__(self) -> dict[str, Any]:
        """A copy has no displays."""
        return super().__getstate__() | {"_displays": [], "_clock": Clock(), "renderers": ()}

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that take input at this screen."""
        if not self.elsewhere:
            return super().people
        return tuple(seat for seat in super().people if self._runner.scheduled.names[seat] not in self.elsewhere)

    @property
    def closed(self) -> bool:
        """It is time to stop."""
        return self._session.closed

    @closed.setter
    def closed(self, closed: bool) -> None:
        self._session.closed = closed

    @property
    def log(self) -> Path | None:
        """The file that its recorder has for this contest, if any."""
        return self._session.recorder.path if self._session.recorder else None

    @property
    def games(self) -> tuple[GameRecord, ...]:
        """The latest games that are over, oldest first. As a set-up's `earlier`, they carry the score on."""
        runner = self._session.played.runner
        most = limits.GAMES_REMEMBERED
        return (*runner.setup.earlier, *runner.series.games[-most:])[-most:]

    @property
    def paces(self) -> list[Pace]:
        """How quickly its people played in their latest races, oldest first. The list grows as races end."""
        return self._session.paces

    def viewer(self, players: str | Iterable[str] = (), *, controls: str | Iterable[str] = ()) -> Viewer:
        """A further screen or connection, for the people with these names; with none, for a spectator."""
        held, rights = names(players), names(controls)
        _check_known("player", held, [player.name for player in self._runner.setup.players])
        _check_known("control", rights, list(CONTROLS))
        return Viewer(self._session, held, rights)

    def start(self, setup: Setup) -> None:
        """Play another set-up in place of this one, or raise `SetupError`. The same game keeps its score."""
        last = self._session.played.runner
        if canonical(setup.game) == last.rules.game.name and not setup.earlier:
            setup = attrs.evolve(setup, earlier=self.games)
        self._session.start(Contest(setup))

    def resume(self, log: str | os.PathLike[str]) -> None:
        """Go on with a logged match in place of this one, or raise `SetupError`. It gets the same plugin files."""
        session = self._session
        session.recorder = recorder = session.recorder or Recorder()
        if recorder.path and recorder.path.resolve() == Path(log).resolve():
            session.in_menu = False
        else:
            session.start(recorder.resume(log, self.setup.plugins))

    def seat_bot(self, name: str, bot: str | None) -> None:
        """Have a bot play for that player from now on, or with `None` a person. The log keeps only their moves."""
        self._session.seat_bot(name, bot)

    def rename(self, new_names: Mapping[str, str]) -> None:
        """Show each of these players under the name of whoever has taken over. Raises `SetupError`.

        `setup`, the log, and the arguments of `viewer` and `seat_bot` keep the names that the contest began with.
        """
        _check_known("player", tuple(new_names), [player.name for player in self.setup.players])
        self._session.rename(new_names)

    def add(self, display: Display) -> None:
        """Have `tick` poll and show a display."""
        self._displays.append(display)

    def tick(self, ms: int | None = None, *, think_ms: float | None = None) -> None:
        """One frame: poll the displays, let the real time or `ms` pass, and have the displays show it.

        Bots may think for `think_ms`: by default 7 on real time, and for as long as they need with `ms`.
        """
        session = self._session
        for display in self._displays:
            display.poll()
        if ms is None and think_ms is None:
            think_ms = _THINK_MS
        deadline = None if think_ms is None else time.perf_counter() + think_ms / 1000
        session.let_pass(self._clock.elapsed() if ms is None else ms, deadline)
        for display in self._displays:
            display.show()
        has_shown_the_end = session.table.is_done and session.table.progress_ms > LINGER_MS
        if not session.attended and (session.failure or has_shown_the_end):
            session.closed = True

    def _changes(self, game_scene: Scene, seats: ScreenSeats) -> dict[str, Any]:
        return super()._changes(game_scene, seats) | {"invitation": self.invitation}

    def _may_know_refusals(self, seat: int) -> bool:
        names = self._runner.scheduled.names
        return seat not in range(len(names)) or names[seat] not in self.elsewhere


def _check_known(kind: str, given: tuple[str, ...], known: list[str]) -> None:
    for name in given:
        if name not in known:
            raise SetupError(f"there is no {kind} {shown(name)}; {suggest(str(name), known)}")
