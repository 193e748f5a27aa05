"""Keeps one viewer's scene up to date, and shows the keyframes of each step one after another."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

import attrs

from playmat.engine.views import countdown, countdown_ms, margins, table_fields
from playmat.model.state import NAMES, Result, State
from playmat.play.moves import latest_in_words
from playmat.play.runner import Runner
from playmat.scene import Badge, Mark, Scene
from playmat.support.text import with_names

_Label = TypeVar("_Label", Badge, Mark)

_TIME = State._fields.index("time")
_MOVES_LISTED = 10
_KEYFRAME_MS = 260
_CLOCK_MS = 200  # A viewer that sleeps is woken this often while its scene shows the time.

_time_was_read = ContextVar("time_was_read", default=False)


class _Watched(State[Any]):
    """A state that notices whether its time is read. Building a scene is too slow to do in every frame."""

    __slots__ = ()

    @property
    def time(self) -> int:
        _time_was_read.set(True)
        return super().time


class SceneCache:
    """It builds a scene again only when that may have changed."""

    def __init__(self) -> None:
        self.last = Scene()
        self.has_carries = False
        """Whether any seat has had something to carry. It stays true, since gestures come and go with the turn."""
        self._made_from: list[object] = []
        self._fields: dict[str, Any] = {}
        """Those of `last`."""
        self._game_time = 0
        self._table_reads_time = self._margins_read_time = False
        self._keyframes: list[State[Any] | Scene] = []
        """Each becomes a scene when it is first shown; on virtual time none ever is."""
        self._keyframes_began = 0

    def next_keyframe(self, now: int) -> int | None:
        """Returns the milliseconds of real time until the next keyframe, or the scene after the last, is due."""
        elapsed = now - self._keyframes_began
        return _KEYFRAME_MS - elapsed % _KEYFRAME_MS if elapsed < len(self._keyframes) * _KEYFRAME_MS else None

    def next_change(self, runner: Runner) -> int | None:
        """Returns the milliseconds of game time until the scene may change with the time alone."""
        if self._table_reads_time or self._margins_read_time:
            return _CLOCK_MS
        if self.last.countdown and (left := countdown_ms(runner.engine, runner.match.state)):
            return left % 1000 or 1000
        return None

    def scene(
        self, runner: Runner, looking: int | None, seats: tuple[int, ...], caption: str, now: int, settled: bool
    ) -> Scene:
        """Returns what the seat `looking` may see, with gestures for `seats`.

        Unless it is `settled`, the real time `now` picks a keyframe.
        """
        match = runner.match
        state = match.state
        made_from = [match, runner.players, looking, *runner.moves[-1:], *seats, *state[:_TIME], *state[_TIME + 1 :]]
        if not _are_identical(made_from, self._made_from):
            watched = _Watched._make(state)
            fields = self._table_fields(runner, watched, looking, seats)
            fields.update(self._margins(runner, watched), moves=_moves(runner, looking))
            fields.update(countdown=countdown(runner.engine, state), caption=caption)
            self.last, self._fields = Scene(**fields), fields
            self._keyframes, self._keyframes_began = list(match.keyframes), now
        elif state.time != self._game_time or caption != self.last.caption:
            self._refresh(runner, looking, seats, caption)
        self._made_from, self._game_time = made_from, state.time
        return self._keyframe(runner, looking, now) if self._keyframes and not settled else self.last

    def _refresh(self, runner: Runner, looking: int | None, seats: tuple[int, ...], caption: str) -> None:
        """Follows what can change while the rest of the state does not."""
        state, fields = runner.match.state, self._fields.copy()
        if self._table_reads_time:
            fields.update(self._table_fields(runner, _Watched._make(state), looking, seats), moves=self.last.moves)
        if self._table_reads_time or self._margins_read_time:
            fields.update(self._margins(runner, _Watched._make(state)))
        fields.update(countdown=countdown(runner.engine, state), caption=caption)
        if fields != self._fields:  # Renderers redraw when they get another object.
            self.last, self._fields = Scene(**fields), fields

    def _table_fields(
        self, runner: Runner, watched: _Watched, looking: int | None, seats: tuple[int, ...]
    ) -> dict[str, Any]:
        if watched.choosers:  # People at one screen choose one after another.
            seats = tuple(seat for seat in seats if seat == looking)
        _time_was_read.set(False)
        fields = _table(runner, watched, looking, seats)
        self._table_reads_time = _time_was_read.get()
        self.has_carries = self.has_carries or any(gesture.targets for gesture in fields["gestures"])
        _keep_for_seats(fields, seats)
        return fields

    def _margins(self, runner: Runner, watched: _Watched) -> dict[str, Any]:
        _time_was_read.set(False)
        fields = _margins(runner, watched)
        self._margins_read_time = _time_was_read.get()
        return fields

    def _keyframe(self, runner: Runner, looking: int | None, now: int) -> Scene:
        index = (now - self._keyframes_began) // _KEYFRAME_MS
        if index >= len(self._keyframes):
            return self.last
        keyframe = self._keyframes[index]
        if not isinstance(keyframe, Scene):
            keyframe = self._keyframes[index] = scene_of(runner, keyframe, looking, self.last.moves)
        if keyframe.caption != self.last.caption:
            keyframe = self._keyframes[index] = attrs.evolve(keyframe, caption=self.last.caption)
        return keyframe


def _moves(runner: Runner, looking: int | None) -> tuple[str, ...]:
    """A race has no list, since its moves come faster than anybody could read them."""
    if runner.rules.game.real_time:
        return ()
    lines = latest_in_words(runner.engine, runner.moves, looking, _MOVES_LISTED)
    return tuple(with_names(line, runner.fixture.names) for line in lines)


def _are_identical(these: list[object], those: list[object]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


def scene_of(runner: Runner, state: State[Any], looking: int | None, moves: tuple[str, ...]) -> Scene:
    """Returns the scene of any state, with the players' names in it and no gestures."""
    fields = _table(runner, state, looking, ())
    _keep_for_seats(fields, ())
    fields.update(_margins(runner, state), countdown=countdown(runner.engine, state), moves=moves)
    return Scene(**fields)


def _table(runner: Runner, state: State[Any], looking: int | None, seats: tuple[int, ...]) -> dict[str, Any]:
    """Returns the fields of the scene without its margins, with the players' names in them."""
    names = runner.fixture.names
    if runner.new_names:
        # What a rule shows to a named person, such as hints, is not for whoever has taken over from them.
        state = state._replace(memory={**state.memory, NAMES: names})

    def reword(text: str) -> str:
        return with_names(text, names)

    fields = table_fields(runner.engine, state, looking, seats if state.turn is None else (), buttons_for=seats)
    fields["things"] = tuple([thing.reworded(reword) for thing in fields["things"]])
    for name in ("badges", "marks"):
        fields[name] = _reworded(fields[name], names)
    for name in ("banner", "prompt"):
        fields[name] = with_names(fields[name], names)
    return fields


def _keep_for_seats(fields: dict[str, Any], seats: tuple[int, ...]) -> None:
    """Leaves only what those seats can do in the fields of a scene."""
    fields["gestures"] = tuple([gesture for gesture in fields["gestures"] if gesture.seat in seats])
    if fields["choices"]:
        fields["choices"] = tuple(choice for choice in fields["choices"] if choice.seat in seats)
    if not seats:
        fields["arrange"] = None


def _reworded(labels: Iterable[_Label], names: tuple[str, ...]) -> tuple[_Label, ...]:
    reworded = []
    for label in labels:
        text = with_names(label.text, names)
        reworded.append(label if text is label.text else attrs.evolve(label, text=text))
    return tuple(reworded)


def _margins(runner: Runner, state: State[Any]) -> dict[str, Any]:
    engine, names = runner.engine, runner.fixture.names
    found = margins(engine, state)
    if not state.result and (winners := engine.call("decided", state)):
        result = engine.with_sides(state, Result(winners, "decided"))
        found["notes"] += (f"{result.headline}, whatever is played now",)
    if found["notes"]:
        found["notes"] = tuple(with_names(note, names) for note in found["notes"])
    if found["locks"]:
        found["locks"] = tuple(attrs.evolve(lock, reason=with_names(lock.reason, names)) for lock in found["locks"])
    return found
