"""A table that plays a log, so that every renderer can show one."""

from __future__ import annotations

from playmat.config.setup import Setup
from playmat.inputs import Wait
from playmat.live.stage import LINGER_MS, REPLAYING, Stage
from playmat.live.table import Table
from playmat.log.format import Log
from playmat.log.playback import Playback
from playmat.play.contest import runner_of

_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0)
_LONGEST_TURN_MS = 2000  # Nobody wants to watch the players think.
_FRAME_MS = 50


class ReplayTable(Table):
    def __init__(self, log: Log, setup: Setup, speed: float = 1) -> None:
        self._log, self._setup, self.speed = log, setup, speed
        self._playback = Playback(log, setup)
        self._clock = 0.0
        self._inputs: list[int] = []
        """How many entries were done before each input that has been shown."""
        super().__init__(runner_of(self._playback.contest))
        self.stage = Stage(REPLAYING)
        self._find_stage(paused=False)

    @property
    def people(self) -> tuple[int, ...]:
        return ()

    @property
    def is_done(self) -> bool:
        return self._playback.upcoming is None

    @property
    def next_due(self) -> int | None:
        return None if self.is_done or self.stage.name == "paused" else _FRAME_MS

    @property
    def progress(self) -> str:
        status = "paused" if self.stage.name == "paused" else f"at {self.speed:g}x"
        return f"Replay {status}: {self._playback.done} of {len(self._log.entries)}"

    def begin(self) -> None:
        if not self._playback.done and not self.is_done:
            self._show_next()

    def hurry(self) -> None:
        self._playback.play()

    def let_pass(self, ms: int, deadline: float | None) -> None:
        self.stage.ms += int(ms * self.speed)
        if self.stage.name == "running":
            self._clock += ms * self.speed
            self._catch_up()
        elif self.stage.name != "paused" and self.stage.ms > LINGER_MS and not self.is_done:
            self.do_next()

    def offered(self) -> list[str]:
        if self.is_done:
            return ["again", "back"]
        first = {"running": "pause", "paused": "resume"}.get(self.stage.name, "next")
        return [first, "back", "step", "slower", "faster"]

    def do_resume(self) -> None:
        self._find_stage(paused=False)

    def do_next(self) -> None:
        if self.stage.name == "over":
            self._show_next()
        else:
            self.stage.enter("running")

    def do_step(self) -> None:
        self.stage.enter("paused")
        self._show_next()

    def do_back(self) -> None:
        self._go_to(self._inputs[:-1] or self._inputs, self._inputs[-1] if len(self._inputs) > 1 else 1, paused=True)

    def do_again(self) -> None:
        self._go_to([0], 1, paused=False)

    def do_slower(self) -> None:
        self.speed = max((speed for speed in _SPEEDS if speed < self.speed), default=self.speed)

    def do_faster(self) -> None:
        self.speed = min((speed for speed in _SPEEDS if speed > self.speed), default=self.speed)

    def _catch_up(self) -> None:
        real_time = self.runner.rules.game.real_time
        while self.stage.name == "running" and (entry := self._playback.upcoming):
            match = self.runner.match
            at = entry.get("at", match.time)
            if self._clock < (at if real_time else min(at, match.time + _LONGEST_TURN_MS)):
                wait, due = int(self._clock) - match.time, match.next_timer
                if real_time and (wait := wait if due is None else min(wait, due - 1)) > 0:
                    self.runner.apply(Wait(wait))
                return
            ahead = self._clock - at
            self._show_next()
            self._clock += max(0, ahead)

    def _show_next(self) -> None:
        self._inputs.append(self._playback.done)
        self._playback.step()
        self._clock = self.runner.match.time
        self._find_stage(paused=self.stage.name == "paused")

    def _find_stage(self, paused: bool) -> None:
        done = self._playback.done
        if paused and not self.is_done:
            self.stage.enter("paused")
        elif self.runner.over or self.is_done:
            self.stage.enter("over")
        elif self.has_overview and (not done or self._log.entries[done - 1][1]["type"] == "game"):
            self.stage.enter("set-up")
        else:
            self.stage.enter("running")

    def _go_to(self, inputs: list[int], entries: int, paused: bool) -> None:
        self._playback = Playback(self._log, self._setup)
        self._playback.play(entries)
        self._inputs, self.runner = inputs, runner_of(self._playback.contest)
        self._clock = self.runner.match.time
        self._find_stage(paused)
