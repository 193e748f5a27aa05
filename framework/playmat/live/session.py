"""What all the viewers of a table share: the table itself, what holds it up, and what has gone wrong."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from playmat.errors import PlaymatError
from playmat.live.replay import ReplayTable
from playmat.live.table import Table
from playmat.log.recorder import Recorder
from playmat.model.bus import Bus
from playmat.model.dice import derive
from playmat.model.events import Event, Notice
from playmat.play.contest import Contest, runner_of


class Session:
    """It lasts through "play again". `bus` carries every event, secret ones included."""

    def __init__(self, start: Contest | ReplayTable, recorder: Recorder | None = None) -> None:
        self.bus = Bus()
        self.closed = False
        self.attended = True
        """Somebody can press a key."""
        self.holds: dict[object, str] = {}
        self.failure: PlaymatError | None = None
        self.ticks = self.elapsed_ms = 0
        """How often time has passed, and how much of it, whether or not play was stopped."""
        self._recorder = recorder
        self._unsubscribe: Callable[[], None] = lambda: None
        self.take(start)

    @property
    def is_live(self) -> bool:
        return self.table.is_live and not (self.holds or self.failure)

    def take(self, start: Contest | ReplayTable) -> None:
        if isinstance(start, Contest) and self._recorder:
            self._recorder.record(start)
        self.table = Table(runner_of(start)) if isinstance(start, Contest) else start
        self._listen()

    def begin(self) -> None:
        """Announce the game on the table, if that has not been done."""
        try:
            if not self.failure:
                self.table.begin()
        except PlaymatError as error:
            self.fail(error)

    def let_pass(self, ms: int, deadline: float | None) -> None:
        self.ticks += 1
        self.elapsed_ms += int(ms * (self.table.speed if isinstance(self.table, ReplayTable) else 1))
        self.begin()
        try:
            if self.failure or self.holds:
                self.table.attempts.clear()
            else:
                self.table.let_pass(ms, deadline)
        except PlaymatError as error:
            self.fail(error)

    def fail(self, error: PlaymatError) -> None:
        if self.failure is None:
            self.failure = error
            self.bus.publish(Notice(str(error)))

    def hold(self, key: object, reason: str | None) -> None:
        if reason is not None:
            self.holds[key] = reason
        elif self.holds.pop(key, None) is not None and not self.holds:
            self.table.count_in()

    def offered(self) -> list[str]:
        if self.failure:
            return ["again", "back"] if isinstance(self.table, ReplayTable) else ["again"]
        return self.table.offered()

    def do(self, control: str) -> None:
        table, runner = self.table, self.table.runner
        try:
            if control == "again" and not isinstance(table, ReplayTable):
                # With a new seed, and with the plugin files as they are now.
                seed, earlier = derive(runner.seed, "again") % 2**48, (*runner.setup.earlier, *runner.series.games)
                self.take(Contest(attrs.evolve(runner.setup, seed=seed, earlier=earlier)))
            else:
                getattr(table, f"do_{control}")()
        except PlaymatError as error:
            if isinstance(table, ReplayTable):
                self.fail(error)
            else:
                self.bus.publish(Notice(str(error)))
        if self.table is table and table.runner is not runner:
            self._listen()

    def _listen(self) -> None:
        self.failure = None
        self._unsubscribe()
        self._unsubscribe = self.table.runner.bus.subscribe(Event, self.bus.publish)
