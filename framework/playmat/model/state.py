"""The immutable state of a match, and the step in which rules make the next one."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import attrs

from playmat import limits
from playmat.model.actions import Action
from playmat.model.dice import Dice, LoadedLuck
from playmat.model.events import Event, PhaseEntered
from playmat.model.state_machine import StateMachine
from playmat.support.integers import plain_int
from playmat.support.text import listed, printable, who

T = TypeVar("T")


def _sorted_seats(seats: Iterable[int]) -> tuple[int, ...]:
    if isinstance(seats, int):
        raise TypeError(f"the winners must be a list of seats, such as [0], got {seats!r}")
    return tuple(sorted(map(plain_int, seats)))


def _printable_reason(reason: str) -> str:
    """A reason ends up in terminals, tables and charts."""
    return printable(reason) if isinstance(reason, str) and not reason.isprintable() else reason


@attrs.frozen
class Result:
    """How a game ended. Seats that tie are all `winners`."""

    winners: tuple[int, ...] = attrs.field(converter=_sorted_seats)
    reason: str = attrs.field(converter=_printable_reason)
    sides: tuple[tuple[int, ...], ...] = attrs.field(default=(), kw_only=True, eq=False, repr=False)
    """The winning teams, in a game that has teams. The framework fills this in."""
    shared: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)
    """All the players have won together or, if there are no `winners`, lost together."""
    scores: tuple[int, ...] = attrs.field(default=(), kw_only=True, eq=False, repr=False)
    """The final score of each seat, in a game that has a `scores` rule. The framework fills this in."""

    @property
    def is_tie(self) -> bool:
        """Several share the result who did not play together."""
        return not self.shared and len(self.sides or self.winners) > 1

    @property
    def headline(self) -> str:
        """Who won, as players are told of it: "A win for Ann"."""
        if self.shared:
            return "You all win together" if self.winners else "You all lose together"
        if not self.winners:
            return "Nobody wins"
        return f"A tie between {_winners_in_words(self)}" if self.is_tie else f"A win for {_winners_in_words(self)}"

    def __str__(self) -> str:
        if not self.winners:
            return f"No winner ({self.reason})"
        if not self.is_tie:
            label = "Winner" if len(self.winners) == 1 else "Winners"
            return f"{label}: {listed(map(who, self.winners))} ({self.reason})"
        tie = f"A tie between {_winners_in_words(self)}"
        return tie if self.reason == "tie" else f"{tie} ({self.reason})"


def _winners_in_words(result: Result) -> str:
    """The winners, with the partners of a tie kept together."""
    teams = [" & ".join(map(who, side)) for side in result.sides]
    return listed(teams if len(teams) > 1 else map(who, result.winners))


UNFINISHED = Result((), "unfinished")


@attrs.frozen
class PastGame:
    """An earlier game of a series or a sitting. Its players are given by the seats that they have now."""

    seats: tuple[int, ...] = attrs.field(converter=_sorted_seats)
    winners: tuple[int, ...] = attrs.field(converter=_sorted_seats)
    reason: str = ""
    is_tie: bool = False


EARLIER = "<earlier>"
"""The key in `State.memory` of the past games."""
NAMES = "<names>"
"""The key in `State.memory` of the players' names."""
ROUND = "<round>"
"""The key in `State.memory` of the `Round`, while everybody acts at once."""
REVEALED = "<revealed>"
"""The key in `State.memory` of what the latest move gave to `step.reveal`."""


class Round(NamedTuple):
    """One choice by each seat, in a phase where everybody acts at once."""

    phase: str
    turn: int | None
    """Whose turn it is afterwards."""
    choosers: tuple[int, ...]
    choices: tuple[tuple[int, Action], ...]


def default_names(count: int) -> tuple[str, ...]:
    """Returns what the players are called where they have no names."""
    return tuple(f"Player {number}" for number in range(1, count + 1))


class Named(Protocol):
    """A game or a variant."""

    @property
    def name(self) -> str: ...


class Timer(NamedTuple):
    due: int
    name: str


class State(NamedTuple, Generic[T]):
    """Everything that there is to know about a match at one moment. Read its fields by name."""

    table: T
    """The game's own pieces."""
    phase: str
    turn: int | None
    """The seat to act, or `None` in a race and while everybody acts at once."""
    time: int
    """Game time in milliseconds."""
    seats: int
    result: Result | None
    timers: tuple[Timer, ...]
    """Soonest first."""
    memory: Mapping[str, Any]
    """What each variant remembers, by its name."""
    luck: int
    """The seed of all the shuffles and rolls that are still to come. It is a secret."""

    @property
    def earlier(self) -> tuple[PastGame, ...]:
        """The games that any of these players have finished in this series or sitting, oldest first."""
        games: tuple[PastGame, ...] = self.memory.get(EARLIER, ())
        return games

    @property
    def names(self) -> tuple[str, ...]:
        """The name of the player in each seat. Outside a contest they are "Player 1", "Player 2" and so on."""
        names: tuple[str, ...] = self.memory.get(NAMES) or default_names(self.seats)
        return names

    @property
    def choosers(self) -> tuple[int, ...]:
        """The seats that have yet to choose while everybody acts at once. At any other time there are none."""
        current: Round | None = self.memory.get(ROUND)
        return () if current is None or self.result else current.choosers

    def is_to_act(self, seat: int | None) -> bool:
        """Whether it is the seat's turn, or it has yet to choose, or this is a race."""
        choosers = self.choosers
        return seat in choosers if choosers else self.turn in (None, seat)

    def choice_of(self, seat: int | None) -> Action | None:
        """What the seat has chosen while others have yet to. It is a secret of that seat."""
        current: Round | None = self.memory.get(ROUND)
        choices = current.choices if current else ()
        return next((action for chooser, action in choices if chooser == seat), None)

    @property
    def revealed(self) -> Any:
        """What the latest move gave to `step.reveal`, or `None`."""
        return self.memory.get(REVEALED)

    def time_left(self, timer: str) -> int | None:
        """The milliseconds until that timer goes off, or `None` if it is not running."""
        for due, name in self.timers:
            if name == timer:
                return due - self.time
        return None


# Every action makes several states. Building the tuple directly takes a third of the time of `State(...)`.
_new = tuple.__new__


def at_time(state: State[T], time: int) -> State[T]:
    table, phase, turn, _, seats, result, timers, memory, luck = state
    return _new(State, (table, phase, turn, time, seats, result, timers, memory, luck))


def with_luck(state: State[T], luck: int) -> State[T]:
    table, phase, turn, time, seats, result, timers, memory, _ = state
    return _new(State, (table, phase, turn, time, seats, result, timers, memory, luck))


def _with_timers(state: State[T], timers: Iterable[Timer]) -> State[T]:
    table, phase, turn, time, seats, result, _, memory, luck = state
    return _new(State, (table, phase, turn, time, seats, result, tuple(timers), memory, luck))


def ended(state: State[T], result: Result) -> State[T]:
    table, phase, turn, time, seats, _, _, memory, luck = state
    return _new(State, (table, phase, turn, time, seats, result, (), memory, luck))


class Step(Generic[T]):
    """The next state while rules are making it. If one of them raises, the whole step is thrown away.

    Assign to `table` and `turn`; change the rest through the methods.
    """

    __slots__ = ("_dice", "_events", "_keyframes", "_machine", "_state", "_turn_passed", "table", "turn")

    def __init__(self, state: State[T], machine: StateMachine) -> None:
        self.table, self.turn = state.table, state.turn
        self._state = state
        self._machine = machine
        self._events: list[Event] = []
        self._keyframes: tuple[State[T], ...] = ()
        self._dice: Dice | None = None
        self._turn_passed = False

    @property
    def state(self) -> State[T]:
        """The state as it stands so far."""
        state = self._state
        if state.table is not self.table or state.turn is not self.turn:
            _, phase, _, time, seats, result, timers, memory, luck = state
            state = self._state = _new(State, (self.table, phase, self.turn, time, seats, result, timers, memory, luck))
        return state

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def time(self) -> int:
        return self._state.time

    @property
    def seats(self) -> int:
        return self._state.seats

    @property
    def random(self) -> Dice:
        """The match's own source of chance."""
        if self._dice is None:
            luck = self._state.luck
            if isinstance(luck, LoadedLuck):
                self._dice, luck = luck.dice, int(luck)
            else:
                self._dice = Dice(luck)
                luck = self._dice.randint(0, 2**53 - 1)
            self._state = with_luck(self._state, luck)
        return self._dice

    def emit(self, event: Event) -> None:
        if not isinstance(event, Event):
            raise TypeError(f"emit takes a playmat.Event, got {event!r}")
        if len(self._events) >= limits.EVENTS_PER_STEP:
            raise RecursionError(f"it feeds itself for ever (over {limits.EVENTS_PER_STEP} events at once)")
        self._events.append(event)

    def remember(self, owner: Named, value: object) -> None:
        """Replace what `owner` remembers. Its rules get the value as `memory`."""
        try:
            memory = {**self._state.memory, owner.name: value}
        except AttributeError:
            raise TypeError(f"remember takes the variant itself, then the value; got {owner!r}") from None
        self._set_memory(memory)

    def reveal(self, value: object) -> None:
        """Keep a value as `state.revealed` until the next move, for the scene to show: a trick, or a pair of cards."""
        self._set_memory({**self._state.memory, REVEALED: value})

    def _set_memory(self, memory: Mapping[str, Any]) -> None:
        _, phase, _, time, seats, result, timers, _, luck = self._state
        self._state = _new(State, (self.table, phase, self.turn, time, seats, result, timers, memory, luck))

    def next_turn(self) -> None:
        """Pass the turn to the seat that the `next_player` hook names."""
        if self.turn is None:
            raise ValueError("it is nobody's turn, so there is no next one")
        next_player = self._machine.next_player
        self.turn = next_player(self.state, self.turn) if next_player else (self.turn + 1) % self._state.seats
        self._turn_passed = True

    def enter(self, phase: str, lasts_ms: int | None = None) -> None:
        """Go to another phase, for `lasts_ms` if that differs from what the phase declares."""
        declared = self._machine.go(self.phase, phase)
        self.stop_timer(self.phase)
        self._state = self._state._replace(phase=phase)
        self.emit(PhaseEntered(phase))
        if lasts_ms is None:
            lasts_ms = declared.lasts_ms
        if lasts_ms is not None:
            self.start_timer(phase, lasts_ms)

    def start_timer(self, name: str, ms: float) -> None:
        """Have `on_timer` called with `name` in `ms` milliseconds. This restarts a timer of that name."""
        if not isinstance(name, str) or not isinstance(ms, int | float | numbers.Real) or ms < 0:
            raise ValueError(f"a timer takes a name and milliseconds, 0 or more, got {name!r} and {ms!r}")
        if len(self._state.timers) >= limits.TIMERS_PENDING:
            raise RecursionError(f"it feeds itself for ever (over {limits.TIMERS_PENDING} timers running)")
        self.stop_timer(name)
        timers = sorted((*self._state.timers, Timer(self.time + round(float(ms)), name)), key=lambda timer: timer.due)
        self._state = _with_timers(self._state, timers)

    def stop_timer(self, name: str) -> None:
        if self._state.timers:
            others = [timer for timer in self._state.timers if timer.name != name]
            self._state = _with_timers(self._state, others)

    def keyframe(self) -> None:
        """Have renderers linger on the state as it stands, on their way to the end of the step."""
        self._keyframes += (self.state,)

    def end(self, winners: Iterable[int], reason: str, *, shared: bool = False) -> None:
        """End the game with this step. With `shared`, all the players win together, or lose together."""
        self._state = self._state._replace(result=Result(winners, reason, shared=shared))


class Draft(Step[T]):
    """A step as the engine holds it, with what the rules have put into it beside the state."""

    __slots__ = ()

    @property
    def events(self) -> list[Event]:
        return self._events

    @property
    def keyframes(self) -> tuple[State[T], ...]:
        return self._keyframes

    def store(self, key: str, value: object) -> None:
        """Sets one of the framework's own entries in the memory, or with `None` removes it."""
        memory = {**self._state.memory, key: value}
        if value is None:
            del memory[key]
        self._set_memory(memory)

    def has_new_turn(self, before: int | None) -> bool:
        """Whether a new turn has begun since it was that seat's. A lone player passes the turn to themselves."""
        passed, self._turn_passed = self._turn_passed, False
        return self.turn != before or (passed and self.seats == 1)
