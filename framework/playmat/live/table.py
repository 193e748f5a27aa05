"""A contest in real time: its stage, its pauses, and the attempts that wait for the next tick."""

from __future__ import annotations

from playmat import inputs
from playmat.engine.views import countdown
from playmat.errors import RuleError
from playmat.live.stage import CHAMPION_MS, LINGER_MS, PLAYING, RESULT_MS, Stage
from playmat.model.events import Notice
from playmat.play.runner import Runner
from playmat.play.scheduler import Intent

_RESUME_MS = 3000
_MOST_OWED_MS = 3000  # Of a thought that is not yet done, at most this much counts towards the delay.


class Table:
    """`do_NAME` carries out the control NAME."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.stage = Stage(PLAYING)
        self.attempts: list[tuple[int, Intent]] = []
        self.count_in_ms = self._owed_ms = 0
        self._skipping: frozenset[str] = frozenset()
        if runner.over or not self.has_overview:
            self.stage.enter("over" if runner.over else "running")
        if runner.begun:
            self.count_in()

    @property
    def people(self) -> tuple[int, ...]:
        return self.runner.people

    @property
    def has_overview(self) -> bool:
        """There is a bracket or a table of standings to show before the game."""
        return bool(self.runner.fixture.bracket or self.runner.fixture.standings)

    @property
    def is_live(self) -> bool:
        return self.stage.name == "running" and not self.count_in_ms

    @property
    def is_done(self) -> bool:
        return self.runner.finished

    @property
    def next_due(self) -> int | None:
        if self.attempts or not self.runner.begun or self._skipping:
            return 0
        if self.is_live:
            due = self.runner.scheduler.next_due
            return None if due is None else max(0, due - self._owed_ms)
        if self.stage.name == "running":
            return self.count_in_ms % 1000 or 1000
        waits = [limit + 1 - self.stage.ms for limit in (RESULT_MS, CHAMPION_MS, LINGER_MS)]
        return None if self.stage.name == "paused" else min((wait for wait in waits if wait > 0), default=None)

    def let_pass(self, ms: int, deadline: float | None) -> None:
        attempts, self.attempts = self.attempts, []
        self.stage.ms += ms
        if self.is_live:
            self._play(ms, attempts, deadline)
        elif self.stage.name == "running":
            self.count_in_ms = max(0, self.count_in_ms - ms)
        elif not self.people and "next" in self.offered() and (self._skipping or self.stage.ms > LINGER_MS):
            self.do_next()
        if self.runner.over and self.stage.name == "running":
            self.stage.enter("over")

    def begin(self) -> None:
        self.runner.begin()

    def hurry(self) -> None:
        """Play one game to its end on virtual time."""
        if self.runner.over:
            self.runner.apply(inputs.NextGame())
        self.runner.run(None)
        self.stage.enter("over")

    def count_in(self) -> None:
        """Give people time to get ready before a race goes on."""
        runner = self.runner
        races = runner.rules.game.real_time and self.people and self.stage.name == "running"
        if races and countdown(runner.engine, runner.match.state) is None:
            self.count_in_ms = _RESUME_MS

    def offered(self) -> list[str]:
        runner, stage = self.runner, self.stage.name
        names = [{"set-up": "next", "running": "pause", "paused": "resume"}.get(stage, "next")]
        if runner.finished:
            names = ["again"]
        if self.people and not runner.rules.game.real_time and stage in ("running", "over") and self.steps_back():
            names += ["undo", "reset"]
        if not self.people and not runner.finished and runner.engine.selection.series and stage != "paused":
            names.append("skip")
        return names

    def do_pause(self) -> None:
        self.stage.enter("paused")

    def do_resume(self) -> None:
        self.stage.enter("running")
        self.count_in()

    def do_undo(self) -> None:
        self._rewind(inputs.Undo(self.steps_back()))

    def do_reset(self) -> None:
        self._rewind(inputs.Reset(keep=True))

    def do_next(self) -> None:
        if self.stage.name == "over":
            self.runner.apply(inputs.NextGame())
            self.stage.enter("set-up")
            if self._skipping != frozenset(self.runner.fixture.names):
                self._skipping = frozenset()
            if self.has_overview:
                return
        self.do_resume()

    def do_skip(self) -> None:
        self._skipping = frozenset(self.runner.fixture.names)

    def _play(self, ms: int, attempts: list[tuple[int, Intent]], deadline: float | None) -> None:
        runner, match = self.runner, self.runner.match
        # People acted on what they were shown, so they are judged before the clock moves on.
        if attempts:
            try:
                runner.run(match.time, attempts, deadline)
            except RuleError as error:
                runner.bus.publish(Notice(str(error)))
        # The time that a bot spent thinking comes off its delay.
        until = match.time + ms + (0 if attempts else self._owed_ms)
        made = runner.scheduler.attempts
        runner.run(None if self._skipping else until, (), deadline)
        thinking = runner.scheduler.attempts == made and not runner.rules.game.real_time
        due = min((bot.due - match.time for bot in runner.scheduler.bots if bot.plan), default=_MOST_OWED_MS)
        self._owed_ms = max(0, min(until - match.time, due)) if thinking else 0

    def steps_back(self) -> int:
        """How far back the last action of a person, or the last reset, lies."""
        people = (None, *self.people)
        return next((steps for steps, seat in enumerate(reversed(self.runner.match.actors), 1) if seat in people), 0)

    def _rewind(self, one: inputs.Input) -> None:
        self.runner.apply(one)
        self.attempts, self._owed_ms = [], 0
        if not self.runner.over:
            self.stage.enter("running")
