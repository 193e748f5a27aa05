"""Applies inputs to the game on the table, and tells of each: first the recorder, then the bus."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import attrs

from playmat import inputs
from playmat.config.setup import Player, Setup, read_players
from playmat.engine.rules import engine_of
from playmat.errors import Refused, SetupError
from playmat.loading.registry import load_registry
from playmat.model.bus import Dispatcher
from playmat.model.events import Event, GameEnded, GameStarted, SeriesEnded, Undone
from playmat.model.series import Fixture, GameRecord, Standing
from playmat.model.state import UNFINISHED, Result, State
from playmat.play.bot_seat import Change
from playmat.play.match import TrackedMatch
from playmat.play.moves import Move
from playmat.play.new_match import fresh_seed
from playmat.play.scheduler import Intent, Scheduler
from playmat.play.series_names import named_fixture, named_standing, renamed_fixture, renamed_standing
from playmat.play.series_runner import SeriesRunner
from playmat.support.text import shown, suggest


class Applied(NamedTuple):
    """An input that has taken effect at the time `at`. A `Wait` is told of only when it ends at a timer."""

    input: inputs.Input
    at: int
    refusal: Refused | None = None


class Runner:
    """What the framework uses of a contest."""

    scheduler: Scheduler
    begun: bool
    over: bool
    conceded_by: int | None
    """The seat that has conceded the game on the table."""
    scheduled: Fixture
    """The game on the table, with the names of the set-up. The rules and the log know only those."""
    fixture: Fixture
    """The same, with the names that people are shown."""
    _standing: Standing | None

    def __init__(self, setup: Setup) -> None:
        self.seed = fresh_seed() if setup.seed is None else setup.seed
        self.setup = setup if setup.seed is not None else attrs.evolve(setup, seed=self.seed)
        self.rules = setup.rules()
        self.engine = engine_of(self.rules)
        self.registry = load_registry(setup.plugins)
        self.bots = {
            player.name: self.registry.budgeted_bot(player.bot, self.rules.game.name)
            for player in setup.players
            if player.bot
        }
        self.bus = Dispatcher()
        self.record: Callable[[Applied | GameRecord], None] | None = None
        self._players = {player.name: player for player in setup.players}
        self.new_names: dict[str, str] = {}
        """The name of whoever has taken over from a player, by that player's name in the set-up."""
        self.series = SeriesRunner(self.engine, tuple(self._players), self.seed, setup.earlier)
        self._seat_players()

    def __getstate__(self) -> dict[str, Any]:
        """A copy is not logged."""
        return vars(self) | {"record": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.match.bus.subscribe(Event, self._events.append)

    @property
    def finished(self) -> bool:
        return self.over and not self.series.has_next

    @property
    def standing(self) -> Standing | None:
        """The end of the series, once it is over, with the players' names in it."""
        return renamed_standing(self._standing, self.new_names) if self._standing else None

    def begin(self) -> None:
        """Announce the game on the table, once there has been a chance to listen."""
        if not self.begun:
            self.begun = True
            fixture, result = self.fixture, self.match.result
            self._events.append(GameStarted(fixture.names, fixture.title, fixture.bracket, standings=fixture.standings))
            if result:
                self._events.append(GameEnded(result))
            self._conclude(inputs.NextGame(), 0)

    def run(
        self, until: int | None, attempts: Iterable[tuple[int, Intent]] = (), deadline: float | None = None
    ) -> None:
        """Play up to the time `until`, or to the end, with bots thinking until `deadline`."""
        self.begin()
        if self.over:
            return
        for input in self.scheduler.inputs(until, attempts, deadline):
            self.apply(input)
            if self.over:
                return

    def apply(self, input: inputs.Input) -> Refused | None:
        """Every input comes in here. The refusal of an attempt is returned, and any other is raised."""
        if not self.begun:
            self.begin()
            if isinstance(input, inputs.NextGame):
                return None
        match = self.match
        state = match.state
        at, self.turn_before = state.time, state.turn
        if self.over and not match.result and isinstance(input, inputs.Attempt | inputs.Wait):
            raise Refused("game-over", "the game is over")
        match input:
            case inputs.Wait():
                self._wait(input.ms)
            case inputs.Attempt():
                refusal = match.attempt(input.seat, input.action)
                after = match.state
                if not refusal:
                    self._keep_move(after)
                self.scheduler.attempts += 1
                self._tell_bots(Change(after, input.seat, refusal is not None))
                self._conclude(input, at, refusal)
                return refusal
            case inputs.Undo(steps):
                self._undo(steps)
                self._rewound(input, at)
            case inputs.Reset(keep):
                if keep:
                    match.reset_keeping_choices()
                else:
                    match.reset()
                self._keep_move(match.state)
                self._rewound(input, at)
            case inputs.Concede(seat) if not self.over:
                result = self._concession(seat)
                self.conceded_by = seat
                self._end_early(input, at, result)
            case inputs.Stop() if not self.over:
                self._end_early(input, at, UNFINISHED)
            case inputs.NextGame() if self.over and not self.finished:
                self._seat_players()
                self.begin()
            case inputs.Stop() | inputs.Concede() | inputs.NextGame():
                raise Refused("game-over", "it is all over") if self.over else Refused("wrong-phase", "a game is on")
            case _:
                raise Refused("malformed", f"{shown(input)} is not one of playmat.inputs")
        return None

    def seat_bot(self, name: str, bot: str | None) -> None:
        """From now on that player is the bot, or with `None` a person."""
        if name not in self._players:
            raise SetupError(f"there is no player {shown(name)}; {suggest(str(name), self._players)}")
        if bot:
            self.bots[name] = self.registry.budgeted_bot(bot, self.rules.game.name)
        else:
            self.bots.pop(name, None)
        self._players[name] = Player(name, bot)
        self.setup = attrs.evolve(self.setup, players=self._players.values())
        self._note_players()
        if name in self.scheduled.names:
            self.scheduler.seat(self.scheduled.names.index(name), self.bots.get(name))

    def rename(self, new_names: Mapping[str, str]) -> None:
        """Shows these players under new names, and all others under their own. Raises `SetupError`."""
        read_players(Player(new_names.get(name, name)) for name in self._players)
        self.new_names = dict(new_names)
        self._note_players()

    def shown_name(self, name: str) -> str:
        return self.new_names.get(name, name)

    def _undo(self, steps: int) -> None:
        if steps == 0 and self.conceded_by is not None:
            self._events.append(Undone())
            return
        if not 0 < steps <= len(self.match.actors):
            raise Refused("nothing-to-undo", "there is nothing to undo")
        for _ in range(steps):
            self.match.undo()
        while self.moves and self.moves[-1].depth > self.match.depth:
            self.moves.pop()

    def _keep_move(self, after: State[Any]) -> None:
        if self._events:
            self.moves.append(Move(self.match.depth, after, tuple(self._events)))

    def _end_early(self, input: inputs.Input, at: int, result: Result) -> None:
        result = self.engine.with_scores(self.match.state, result)
        self._events.append(GameEnded(result))
        self._conclude(input, at, result=result)

    def _concession(self, seat: int) -> Result:
        engine, state = self.engine, self.match.state
        if type(seat) is not int or seat not in range(engine.seats):
            raise engine.no_seat(seat)
        result = engine.call("concession", state, seat)
        losers = engine.with_sides(state, Result([seat], "")).winners
        winners = [other for other in range(engine.seats) if other in result.winners and other not in losers]
        return engine.with_sides(state, Result(winners, result.reason))

    def _note_players(self) -> None:
        self.fixture = renamed_fixture(self.scheduled, self.new_names)
        self.players = tuple(map(self._shown_player, self.scheduled.names))
        self.people = tuple(seat for seat, player in enumerate(self.players) if not player.bot)

    def _shown_player(self, name: str) -> Player:
        player = self._players[name]
        return Player(self.new_names[name], player.bot) if name in self.new_names else player

    def _seat_players(self) -> None:
        fixture, seed = self.series.next_game()
        self.match = TrackedMatch(
            self.rules, seed, self.setup.position, earlier=self.series.earlier(fixture.names), names=fixture.names
        )
        self.scheduled = named_fixture(fixture, self._players)
        self._note_players()
        self.turn_before = self.match.state.turn
        """Whose turn it was when the latest input came."""
        self.moves: list[Move] = []
        """What has happened in this game and has not been undone."""
        self._events: list[Event] = []
        self.match.bus.subscribe(Event, self._events.append)
        bots = {seat: self.bots[name] for seat, name in enumerate(fixture.names) if name in self.bots}
        self.scheduler = Scheduler(self.match, bots)
        self.over = self.begun = False
        self.conceded_by = self._standing = None

    def _wait(self, ms: int) -> None:
        match = self.match
        while type(ms) is int and (wait := match.next_timer) is not None and wait <= ms:
            ms, due = ms - wait, match.time + wait
            match.advance(wait)
            self._keep_move(match.state)
            self.scheduler.timers += 1
            self._tell_bots(Change(match.state))
            self._conclude(inputs.Wait(wait), due)
        if ms != 0:
            match.advance(ms)

    def _rewound(self, input: inputs.Input, at: int) -> None:
        if self.over:
            self.over = False
            self.conceded_by = self._standing = None
            self.series.take_back()
        self._tell_bots(Change(self.match.state, rewound=True))
        self._conclude(input, at)

    def _tell_bots(self, change: Change) -> None:
        for bot in self.scheduler.bots:
            bot.observe(change)

    def _conclude(
        self, input: inputs.Input, at: int, refusal: Refused | None = None, result: Result | None = None
    ) -> None:
        """Log an input, and only then tell the listeners: nobody may be shown what a crash could lose."""
        if self.record:
            self.record(Applied(input, at, refusal))
        result = result or self.match.result
        if result and not self.over:
            self._end_game(result)
        events = self._events.copy()
        self._events.clear()
        self.bus.publish_together(events)

    def _end_game(self, result: Result) -> None:
        match, fixture = self.match, self.scheduled
        self.over = True
        game = GameRecord(fixture.names, match.seed, result, match.depth, match.time, fixture.title)
        self.series.add(game)
        if self.record:
            self.record(game)
        if self.series.standing:
            self._standing = named_standing(self.series.standing, fixture, self._players)
            standing = renamed_standing(self._standing, self.new_names)
            self._events.append(SeriesEnded(standing.champion, standing.bracket, standings=standing.standings))
