"""Moves a contest along in real time: its clock, its pauses, and the attempts that wait for the next tick."""

from __future__ import annotations

from typing import Literal

from playmat import inputs
from playmat.engine.views import countdown
from playmat.errors import RuleError
from playmat.model.events import Notice
from playmat.play.runner import Runner
from playmat.play.scheduler import Intent

Progress = Literal["set-up", "running", "paused", "over"]
"""How far the game on the table has got, whatever else the table is waiting for."""

LINGER_MS = 4000
"""With nobody to press a key, a result or a bracket stays up this long."""
RESULT_MS = 2000
"""The result of the last game of a series stays up this long, and then the champion is shown."""
CHAMPION_MS = RESULT_MS + 1000
"""A key that was meant for that result must not start a new series before this."""

_COUNT_IN_MS = 3000
_MOST_THINKING_MS = 3000  # Of a thought that is not yet done, at most this much counts towards the bot's delay.


class Table:
    """It does what it is told. `offers.py` decides who may tell it what."""

    speed = 1.0

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.progress: Progress = "set-up"
        self.progress_ms = 0
        """How long `progress` has been what it is."""
        self.attempts: list[tuple[int, Intent]] = []
        self.count_in_ms = 0
        self._thinking_ms = 0
        """The real time for which a bot has been thinking. It comes off that bot's delay."""
        self._skipped_pairing: frozenset[str] = frozenset()
        if runner.over:
            self._enter("over")
        elif not self.has_overview:
            self._enter("running")
        if runner.begun:
            self.count_in()

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people play."""
        return self.runner.people

    @property
    def has_overview(self) -> bool:
        """Whether there is a bracket or a table of standings to show before the game."""
        return bool(self.runner.fixture.bracket or self.runner.fixture.standings)

    @property
    def is_live(self) -> bool:
        return self.progress == "running" and not self.count_in_ms

    @property
    def is_done(self) -> bool:
        return self.runner.finished

    @property
    def next_due(self) -> int | None:
        """The milliseconds until it needs a tick, or `None` if only an input can change anything."""
        if self.attempts or not self.runner.begun or self._skipped_pairing:
            return 0
        if self.is_live:
            due = self.runner.scheduler.next_due
            return None if due is None else max(0, due - self._thinking_ms)
        if self.progress == "running":
            return self.count_in_ms % 1000 or 1000
        if self.progress == "paused":
            return None
        waits = [limit + 1 - self.progress_ms for limit in (RESULT_MS, CHAMPION_MS, LINGER_MS)]
        return min((wait for wait in waits if wait > 0), default=None)

    def let_pass(self, ms: int, deadline: float | None) -> None:
        """Lets real time pass. Bots may think until `deadline`."""
        attempts, self.attempts = self.attempts, []
        self.progress_ms += ms
        if self.is_live:
            self._play(ms, attempts, deadline)
        elif self.progress == "running":
            self.count_in_ms = max(0, self.count_in_ms - ms)
        elif self._goes_on_by_itself():
            self.go_on()
        if self.runner.over and self.progress == "running":
            self._enter("over")

    def begin(self) -> None:
        self.runner.begin()

    def hurry(self) -> None:
        """Plays one game to its end on virtual time."""
        if self.runner.over:
            self.runner.apply(inputs.NextGame())
        self.runner.run(None)
        self._enter("over")

    def count_in(self) -> None:
        """Gives people time to get ready before a race goes on, unless the game has a countdown running."""
        runner = self.runner
        people_race = runner.rules.game.real_time and self.people and self.progress == "running"
        if people_race and countdown(runner.engine, runner.match.state) is None:
            self.count_in_ms = _COUNT_IN_MS

    def pause(self) -> None:
        self._enter("paused")

    def resume(self) -> None:
        self._enter("running")
        self.count_in()

    def go_on(self) -> None:
        """Goes from a result to the next overview or to the champion, or from an overview to its game."""
        if self.runner.finished:
            self.progress_ms = RESULT_MS + 1
            return
        if self.progress == "over":
            self.runner.apply(inputs.NextGame())
            self._enter("set-up")
            if self._skipped_pairing != frozenset(self.runner.fixture.names):
                self._skipped_pairing = frozenset()
            if self.has_overview:
                return
        self.resume()

    def skip_pairing(self) -> None:
        """Has the bots at the table play all their games against each other at once."""
        self._skipped_pairing = frozenset(self.runner.fixture.names)

    def concede(self, seat: int) -> None:
        self.runner.apply(inputs.Concede(seat))
        self._enter("over")

    def go_back(self, change: inputs.Undo | inputs.Reset) -> None:
        self.runner.apply(change)
        self.attempts, self._thinking_ms = [], 0
        if not self.runner.over:
            self._enter("running")

    def _enter(self, progress: Progress) -> None:
        if progress != self.progress:
            self.progress, self.progress_ms = progress, 0

    def _goes_on_by_itself(self) -> bool:
        """Between games, bots do not wait for a key."""
        if self.people or self.progress == "paused" or self.runner.finished:
            return False
        return bool(self._skipped_pairing) or self.progress_ms > LINGER_MS

    def _play(self, ms: int, attempts: list[tuple[int, Intent]], deadline: float | None) -> None:
        runner, match, scheduler = self.runner, self.runner.match, self.runner.scheduler
        # People acted on what they were shown, so they are judged before the clock moves on.
        if attempts:
            self._thinking_ms = 0
            try:
                runner.run(match.time, attempts, deadline)
            except RuleError as error:
                runner.bus.publish(Notice(str(error)))
        until = match.time + ms + self._thinking_ms
        attempts_before = scheduler.attempts
        runner.run(None if self._skipped_pairing else until, (), deadline)
        if scheduler.attempts != attempts_before or runner.rules.game.real_time:
            self._thinking_ms = 0
        else:
            # Game time stands still while a bot thinks, so it falls short of `until` by the time spent thinking.
            delay = min((bot.due - match.time for bot in scheduler.bots if bot.plan), default=_MOST_THINKING_MS)
            self._thinking_ms = max(0, min(until - match.time, delay))
