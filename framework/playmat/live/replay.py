"""A table that plays a log, so that every renderer can show one."""

from __future__ import annotations

from playmat.config.setup import Setup
from playmat.inputs import Wait
from playmat.live.table import LINGER_MS, Table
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
        self._entries_before: list[int] = []
        """For each input that has been shown, how many entries of the log came before it."""
        super().__init__(runner_of(self._playback.contest))
        self._update_progress(paused=False)

    @property
    def people(self) -> tuple[int, ...]:
        return ()

    @property
    def is_done(self) -> bool:
        return self._playback.upcoming is None

    @property
    def next_due(self) -> int | None:
        return None if self.is_done or self.progress == "paused" else _FRAME_MS

    @property
    def status_line(self) -> str:
        status = "paused" if self.progress == "paused" else f"at {self.speed:g}x"
        return f"Replay {status}: {self._playback.done} of {len(self._log.entries)}"

    def begin(self) -> None:
        if not self._playback.done and not self.is_done:
            self._show_next()

    def hurry(self) -> None:
        self._playback.play()

    def let_pass(self, ms: int, deadline: float | None) -> None:
        self.progress_ms += int(ms * self.speed)
        if self.progress == "running":
            self._clock += ms * self.speed
            self._catch_up()
        elif self.progress != "paused" and self.progress_ms > LINGER_MS and not self.is_done:
            self.go_on()

    def resume(self) -> None:
        self._update_progress(paused=False)

    def go_on(self) -> None:
        if self.progress == "over":
            self._show_next()
        else:
            self._enter("running")

    def step_forward(self) -> None:
        self._enter("paused")
        self._show_next()

    def step_back(self) -> None:
        """The first input begins the game, and is never taken back."""
        entries = self._entries_before.pop() if len(self._entries_before) > 1 else 1
        self._go_to(entries, paused=True)

    def restart(self) -> None:
        self._entries_before = [0]
        self._go_to(1, paused=False)

    def slow_down(self) -> None:
        self.speed = max((speed for speed in _SPEEDS if speed < self.speed), default=self.speed)

    def speed_up(self) -> None:
        self.speed = min((speed for speed in _SPEEDS if speed > self.speed), default=self.speed)

    def _catch_up(self) -> None:
        """Shows each input that is due by the replay's clock."""
        real_time = self.runner.rules.game.real_time
        while self.progress == "running" and (entry := self._playback.upcoming):
            now = self.runner.match.time
            logged_at = entry.get("at", now)
            due_at = logged_at if real_time else min(logged_at, now + _LONGEST_TURN_MS)
            if self._clock < due_at:
                if real_time:
                    self._run_game_clock()
                return
            overshoot = max(0, self._clock - logged_at)
            self._show_next()
            self._clock += overshoot

    def _run_game_clock(self) -> None:
        """Keeps countdowns running between two inputs. It stops short of a timer, which the log has to set off."""
        match = self.runner.match
        wait = int(self._clock) - match.time
        if match.next_timer is not None:
            wait = min(wait, match.next_timer - 1)
        if wait > 0:
            self.runner.apply(Wait(wait))

    def _show_next(self) -> None:
        self._entries_before.append(self._playback.done)
        self._playback.step()
        self._clock = self.runner.match.time
        self._update_progress(paused=self.progress == "paused")

    def _update_progress(self, paused: bool) -> None:
        if paused and not self.is_done:
            self._enter("paused")
        elif self.runner.over or self.is_done:
            self._enter("over")
        elif self.has_overview and self._is_before_a_game():
            self._enter("set-up")
        else:
            self._enter("running")

    def _is_before_a_game(self) -> bool:
        done = self._playback.done
        if not done:
            return True
        _, latest = self._log.entries[done - 1]
        return bool(latest["type"] == "game")

    def _go_to(self, entries: int, paused: bool) -> None:
        """A log cannot be played backwards, so this plays it again from its start."""
        self._playback = Playback(self._log, self._setup)
        self._playback.play(entries)
        self.runner = runner_of(self._playback.contest)
        self._clock = self.runner.match.time
        self._update_progress(paused)
