"""What all the viewers of a table share: the table itself, what holds it up, and what has gone wrong."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from playmat.config.setup import Player
from playmat.errors import PlaymatError
from playmat.live.best_times import time_remark
from playmat.live.guide import Guide
from playmat.live.replay import ReplayTable
from playmat.live.table import Table
from playmat.log.format import read_log
from playmat.log.recorder import Recorder
from playmat.model.bus import Bus
from playmat.model.dice import derive
from playmat.model.events import Event, GameEnded, Notice
from playmat.play.contest import Contest, runner_of


class Session:
    """It lasts through "play again". `bus` carries every event, secret ones included."""

    def __init__(self, start: Contest | ReplayTable, recorder: Recorder | None = None, guided: bool = False) -> None:
        self.bus = Bus()
        self.recorder, self.guided = recorder, guided
        self.closed = self.in_menu = False
        self._may_close_menu = False
        self.attended = True
        """Somebody can press a key."""
        self.holds: dict[object, str] = {}
        self.failure: PlaymatError | None = None
        self.ticks = self.elapsed_ms = 0
        """How often time has passed, and how much of it, whether or not play was stopped."""
        self.time_remark = ""
        """What there is to say about the time of the race that is over."""
        self._ready: set[str] = set()
        self._set_aside: Table | None = None
        """The table whose replay is being watched."""
        self._unsubscribe: Callable[[], None] = lambda: None
        self.start(start)

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not logged, and has no displays to hold it up."""
        return vars(self) | {"recorder": None, "holds": {}, "_unsubscribe": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._unsubscribe = self.table.runner.bus.subscribe(Event, self._relay)

    @property
    def is_waiting(self) -> bool:
        """The people have yet to choose a game, or to say that they are ready for it."""
        return self.in_menu or bool(self.guide and self.guide.unready)

    @property
    def is_stopped(self) -> bool:
        return bool(self.holds or self.failure or self.is_waiting or (self.guide and self.guide.request))

    @property
    def is_live(self) -> bool:
        return self.table.is_live and not self.is_stopped

    @property
    def played(self) -> Table:
        """The table, or the one whose replay it is."""
        return self._set_aside or self.table

    @property
    def next_due(self) -> int | None:
        waits = () if self.is_stopped else (self.table.next_due, self.guide.next_due if self.guide else None)
        return min((wait for wait in waits if wait is not None), default=None)

    def start(self, start: Contest | ReplayTable, *, same_rules: bool = False) -> None:
        if isinstance(start, Contest) and self.recorder:
            self.recorder.record(start)
        if not same_rules:
            self._ready.clear()
        self.in_menu, self._set_aside, self.time_remark = False, None, ""
        self._take(Table(runner_of(start)) if isinstance(start, Contest) else start)

    def begin(self) -> None:
        """Announce the game on the table, if that has not been done."""
        try:
            if not (self.failure or self.is_waiting):
                self.table.begin()
        except PlaymatError as error:
            self.fail(error)

    def let_pass(self, ms: int, deadline: float | None) -> None:
        self.ticks += 1
        self.elapsed_ms += int(ms * (self.table.speed if isinstance(self.table, ReplayTable) else 1))
        self.begin()
        try:
            if self.is_stopped:
                self.table.attempts.clear()
            else:
                self.table.let_pass(ms, deadline)
                if self.guide:
                    self.guide.nudge()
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

    def offered(self, seats: tuple[int, ...], mover: int | None) -> list[str]:
        """The controls of a viewer that holds `seats`, of which `mover` is at the screen."""
        table = self.table
        if self.in_menu:
            return ["close-menu"] * self._may_close_menu
        if isinstance(table, ReplayTable):
            return (["again", "back"] if self.failure else table.offered()) + ["leave-replay"] * bool(self._set_aside)
        if self.failure:
            return ["again"] + ["menu"] * self.guided
        if not self.guide:
            return table.offered()
        can_replay = table.runner.finished and self.recorder and self.recorder.path
        return self.guide.offered(seats, mover) + ["replay"] * bool(can_replay)

    def do(self, control: str, seats: tuple[int, ...], mover: int | None) -> None:
        table, runner = self.table, self.table.runner
        try:
            if control in ("menu", "close-menu"):
                self.in_menu = self._may_close_menu = control == "menu"
            elif control == "replay":
                self._watch_replay()
            elif control == "leave-replay":
                self._take(self.played)
                self._set_aside = None
            elif control == "again" and not isinstance(table, ReplayTable):
                # With a new seed, and with the plugin files as they are now.
                seed, earlier = derive(runner.seed, "again") % 2**48, (*runner.setup.earlier, *runner.series.games)
                self.start(Contest(attrs.evolve(runner.setup, seed=seed, earlier=earlier)), same_rules=True)
            elif self.guide:
                self.guide.do(control, seats, mover)
            else:
                getattr(table, f"do_{control}")()
        except PlaymatError as error:
            if isinstance(table, ReplayTable):
                self.fail(error)
            else:
                self.bus.publish(Notice(str(error)))
        if self.table is table and table.runner is not runner:
            self._take(table)

    def _watch_replay(self) -> None:
        setup = self.table.runner.setup
        if self.recorder and self.recorder.path:
            as_people = attrs.evolve(setup, players=[Player(player.name) for player in setup.players])
            replay = ReplayTable(read_log(self.recorder.path), as_people)
            self._set_aside = self.table
            self._take(replay)

    def _take(self, table: Table) -> None:
        self.table, self.failure = table, None
        self.guide = Guide(table, self._ready) if self.guided and not isinstance(table, ReplayTable) else None
        self._unsubscribe()
        self._unsubscribe = table.runner.bus.subscribe(Event, self._relay)

    def _relay(self, event: Event) -> None:
        if isinstance(event, GameEnded) and self.guide:
            self.time_remark = time_remark(self.table.runner, keep=self.recorder is not None)
        self.bus.publish(event)
