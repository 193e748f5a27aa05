"""Runs the state machine that all the viewers of a table share. `stage.py` lists its stages."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import attrs

from playmat import inputs
from playmat.config.setup import Player
from playmat.errors import PlaymatError
from playmat.live import undo
from playmat.live.best_times import time_remark
from playmat.live.clock import sooner
from playmat.live.display import ControlName
from playmat.live.nudge import Nudger
from playmat.live.paces import Pace, keep_paces
from playmat.live.replay import ReplayTable
from playmat.live.stage import STAGE_RULES, ScreenSeats, Stage, Waiting
from playmat.live.table import CHAMPION_MS, RESULT_MS, Table
from playmat.log.format import read_log
from playmat.log.recorder import Recorder
from playmat.model import events
from playmat.model.bus import Bus
from playmat.model.dice import derive
from playmat.play.contest import Contest, runner_of
from playmat.support.text import listed, literal

_CHANGES_TO_THE_GAME = (events.Acted, events.Undone, events.Reset, events.GameStarted, events.GameEnded)
_BEFORE_PLAY = (Stage.START_SCREEN, Stage.READY_SCREEN)
_INTERRUPTIONS = (*_BEFORE_PLAY, Stage.FAILED, Stage.ASKING)


class Session:
    """It lasts through "play again". `bus` carries every event, secret ones included."""

    def __init__(self, start: Contest | ReplayTable, recorder: Recorder | None = None, guided: bool = False) -> None:
        self.bus = Bus()
        self.recorder, self.guided = recorder, guided
        self.closed = False
        self.attended = True
        """Somebody can press a key."""
        self.ticks = self.elapsed_ms = 0
        """How often time has passed, and how much of it, whether or not play was stopped."""
        self.time_remark = ""
        """What there is to say about the time of the race that is over."""
        self.paces: list[Pace] = []

        # The stage follows from these and from the table.
        self.in_menu = False
        self.failure: PlaymatError | None = None
        self.request: undo.UndoRequest | None = None
        self.holds: dict[object, str] = {}
        self._ready_people: set[str] = set()

        self.may_close_menu = False
        """The start screen was opened over a table, to which people can go back."""
        self._table_behind_replay: Table | None = None
        self._unsubscribe: Callable[[], None] = lambda: None
        self.start(start)

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not logged, and has no displays to hold it up."""
        return vars(self) | {"recorder": None, "holds": {}, "_unsubscribe": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._unsubscribe = self.table.runner.bus.subscribe(events.Event, self._relay)

    # Where the table is

    @property
    def stage(self) -> Stage:
        """Where several things hold the table up, the first one here decides."""
        table = self.table
        if self.in_menu:
            return Stage.START_SCREEN
        if isinstance(table, ReplayTable):
            return self._replay_stage()
        if self.failure:
            return Stage.FAILED
        if self.unready:
            return Stage.READY_SCREEN
        if self.request:
            return Stage.ASKING
        if table.progress == "running" and not table.runner.over:
            if self.holds:
                return Stage.HELD
            return Stage.COUNTING_IN if table.count_in_ms else Stage.PLAYING
        if table.runner.finished:
            return self._final_stage()
        if table.progress == "set-up":
            return Stage.BEFORE_GAME
        return Stage.PAUSED if table.progress == "paused" else Stage.RESULT

    def _replay_stage(self) -> Stage:
        if self.failure or self.table.is_done:
            return Stage.REPLAY_ENDED
        if self.table.progress == "running":
            return Stage.REPLAY_PLAYING
        return Stage.REPLAY_PAUSED if self.table.progress == "paused" else Stage.REPLAY_BETWEEN_GAMES

    def _final_stage(self) -> Stage:
        table = self.table
        if not (self.guided and table.runner.standing) or table.progress_ms > CHAMPION_MS:
            return Stage.FINISHED
        return Stage.CHAMPION if table.progress_ms > RESULT_MS else Stage.LAST_RESULT

    @property
    def waiting(self) -> Waiting:
        stage, runner = self.stage, self.table.runner
        names: tuple[str, ...] = ()
        if stage is Stage.READY_SCREEN:
            names = self.unready
        elif stage is Stage.ASKING and self.request:
            names = self.request.unanswered
        elif stage is Stage.PLAYING:
            state = runner.match.state
            if state.choosers:
                names = self.names(tuple(sorted(state.choosers)))
            else:
                names = runner.fixture.names if state.turn is None else (runner.fixture.names[state.turn],)
        return Waiting(STAGE_RULES[stage].waits_for, names)

    @property
    def unready(self) -> tuple[str, ...]:
        """The names of the people who have to say that they are ready before the game goes on."""
        table = self.table
        if not self.guided or table.progress != "running" or self._ready_people.issuperset(table.runner.fixture.names):
            return ()
        return tuple(name for name in self.names(table.people) if name not in self._ready_people)

    @property
    def is_guiding(self) -> bool:
        """Whether it waits for and asks its people. It never does in a replay."""
        return self.guided and not isinstance(self.table, ReplayTable)

    @property
    def is_live(self) -> bool:
        """Whether game time is passing."""
        return self.table.is_live and not self._is_stopped

    @property
    def _is_stopped(self) -> bool:
        return bool(self.holds or self.failure) or self.stage in _INTERRUPTIONS

    @property
    def played(self) -> Table:
        """The table, or the one whose replay it is."""
        return self._table_behind_replay or self.table

    @property
    def next_due(self) -> int | None:
        if self._is_stopped:
            return None
        table = self.table
        return sooner(table.next_due, self._nudger.next_due(table.runner.match.time) if table.is_live else None)

    def names(self, seats: tuple[int, ...]) -> tuple[str, ...]:
        seated = self.table.runner.fixture.names
        return tuple(seated[seat] for seat in seats)

    # What moves it on

    def do(self, control: ControlName, seats: ScreenSeats) -> None:
        """Carries out a control that `offers.offered` has returned. The viewer itself carries out "reveal"."""
        table, runner = self.table, self.table.runner
        try:
            self._carry_out(control, seats)
        except PlaymatError as error:
            if isinstance(table, ReplayTable):
                self.fail(error)
            else:
                self._announce(str(error))
        if self.table is table and table.runner is not runner:  # A replay that goes back gets a new runner.
            self._switch_to(table)

    def _carry_out(self, control: ControlName, seats: ScreenSeats) -> None:
        table = self.table
        match control:
            case "pause":
                table.pause()
            case "resume":
                table.resume()
            case "next":
                table.go_on()
            case "skip":
                table.skip_pairing()
            case "ready":
                self._ready_people.update(self.names(seats.held))
                table.count_in()
            case "concede" if seats.looking is not None:
                table.concede(seats.looking)
            case "undo":
                self._ask_to_go_back(undo.undo_for(table, seats.held, self.guided), seats)
            case "reset":
                self._ask_to_go_back(inputs.Reset(keep=True), seats)
            case "allow":
                self._stop_waiting_for(self.names(seats.held))
            case "refuse":
                self._refuse(self.names(seats.held))
            case "menu":
                self.in_menu = self.may_close_menu = True
            case "close-menu":
                self.in_menu = self.may_close_menu = False
            case "replay":
                self._watch_replay()
            case "leave-replay":
                self._switch_to(self.played)
                self._table_behind_replay = None
            case "quit":
                self.closed = True
            case _ if isinstance(table, ReplayTable):
                _steer_replay(table, control)
            case "again":
                self._play_again()

    def start(self, start: Contest | ReplayTable, *, same_rules: bool = False) -> None:
        """Plays this in place of what is on the table. With `same_rules`, whoever was ready stays ready."""
        if isinstance(start, Contest) and self.recorder:
            self.recorder.record(start)
        if not same_rules:
            self._ready_people.clear()
        self.in_menu, self._table_behind_replay, self.time_remark = False, None, ""
        self._switch_to(Table(runner_of(start)) if isinstance(start, Contest) else start)

    def begin(self) -> None:
        """Announces the game on the table, unless that has been done or the people are not ready for it."""
        if self.failure or self.stage in _BEFORE_PLAY:
            return
        try:
            self.table.begin()
        except PlaymatError as error:
            self.fail(error)

    def let_pass(self, ms: int, deadline: float | None) -> None:
        """Lets real time pass. Bots may think until `deadline`."""
        self.ticks += 1
        self.elapsed_ms += int(ms * self.table.speed)
        self.begin()
        table = self.table
        if self._is_stopped:
            table.attempts.clear()
            return
        try:
            table.let_pass(ms, deadline)
            if self.guided and table.people and table.is_live and table.runner.rules.game.real_time:
                self._nudger.check(table.runner)
        except PlaymatError as error:
            self.fail(error)

    def fail(self, error: PlaymatError) -> None:
        if self.failure is None:
            self.failure, self.request = error, None
            self._announce(str(error))

    def hold(self, key: object, reason: str | None) -> None:
        if reason is not None:
            self.holds[key] = reason
        elif key in self.holds:
            del self.holds[key]
            if not self.holds:
                self.table.count_in()

    def seat_bot(self, name: str, bot: str | None) -> None:
        """Gives a player's seat to a bot or a person. That settles or cancels an open request."""
        runner = self.played.runner
        runner.seat_bot(name, bot)
        name = runner.shown_name(name)
        if self.request is None or name not in runner.fixture.names:
            return
        if bot and name != self.request.asker:
            self._stop_waiting_for((name,))  # A bot allows everything.
        else:
            self._cancel_request()

    def rename(self, new_names: Mapping[str, str]) -> None:
        """Whoever takes over from a player who was ready is ready too."""
        runner = self.played.runner
        if new_names == runner.new_names:
            return
        ready = [player.name for player in runner.setup.players if runner.shown_name(player.name) in self._ready_people]
        runner.rename(new_names)
        self._ready_people = set(map(runner.shown_name, ready))
        if self.request:
            self._cancel_request()

    def _cancel_request(self) -> None:
        self.request = None
        self._announce("The players have changed, so nothing is taken back")

    def _ask_to_go_back(self, change: inputs.Undo | inputs.Reset | None, seats: ScreenSeats) -> None:
        if change is None:
            return
        if self.guided:
            self.request = undo.request_for(self.table.runner, change, seats.held)
        if self.request is None:
            self.table.go_back(change)

    def _stop_waiting_for(self, names: tuple[str, ...]) -> None:
        """Counts these people as having allowed the request, and carries it out if they were the last."""
        if self.request is None:
            return
        self.request = self.request.without(names)
        if not self.request.unanswered:
            change, self.request = self.request.change, None
            self.table.go_back(change)

    def _refuse(self, names: tuple[str, ...]) -> None:
        request, self.request = self.request, None
        if request is None:
            return
        if request.asker not in names:
            self._announce(literal(f"{listed(names)} said no, so nothing is taken back"))
        elif request.asker not in request.unanswered:
            self._announce(literal(f"{request.asker} wants to play on after all"))

    def _play_again(self) -> None:
        """The new contest has a new seed, and the plugin files as they are now."""
        runner = self.table.runner
        seed = derive(runner.seed, "again") % 2**48
        earlier = (*runner.setup.earlier, *runner.series.games)
        self.start(Contest(attrs.evolve(runner.setup, seed=seed, earlier=earlier)), same_rules=True)
        again = self.table.runner
        if self.guided and again.fixture.names == runner.fixture.names:
            # They are ordinary attempts, so the new log holds them and needs nothing from the old one.
            for seat, action in again.engine.call("repeat_choices", again.match.state, runner.match.state):
                again.apply(inputs.Attempt(seat, action))
        self.table.runner.rename(runner.new_names)

    def _watch_replay(self) -> None:
        setup = self.table.runner.setup
        if self.recorder and self.recorder.path:
            without_bots = attrs.evolve(setup, players=[Player(player.name) for player in setup.players])
            replay = ReplayTable(read_log(self.recorder.path), without_bots)
            self._table_behind_replay = self.table
            self._switch_to(replay)

    def _switch_to(self, table: Table) -> None:
        self.table, self.failure, self.request = table, None, None
        self._nudger = Nudger()
        self._unsubscribe()
        self._unsubscribe = table.runner.bus.subscribe(events.Event, self._relay)

    def _relay(self, event: events.Event) -> None:
        if self.request and isinstance(event, _CHANGES_TO_THE_GAME):
            self.request = None  # The moves that it names are no longer the latest.
        if isinstance(event, events.GameEnded) and not isinstance(self.table, ReplayTable):
            keep_paces(self.table.runner, self.paces)
        if isinstance(event, events.GameEnded) and self.is_guiding:
            self.time_remark = time_remark(self.table.runner, keep=self.recorder is not None)
        self.bus.publish(event)

    def _announce(self, text: str) -> None:
        self.bus.publish(events.Notice(text))


def _steer_replay(replay: ReplayTable, control: ControlName) -> None:
    match control:
        case "again":
            replay.restart()
        case "back":
            replay.step_back()
        case "step":
            replay.step_forward()
        case "slower":
            replay.slow_down()
        case "faster":
            replay.speed_up()
