"""Keeps one viewer's scene up to date, and shows the keyframes of each step one after another."""

from __future__ import annotations

import operator
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

import attrs

from playmat.engine.views import margins, table_scene
from playmat.model.state import NAMES, Result, State
from playmat.play.moves import latest_in_words
from playmat.play.runner import Runner
from playmat.scene import Scene
from playmat.support.text import with_names

T = TypeVar("T")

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


def _watching(state: State[Any], build: Callable[[State[Any]], T]) -> tuple[T, bool]:
    """Returns what `build` makes of the state, and whether that may change with the time alone."""
    _time_was_read.set(False)
    return build(_Watched(*state)), _time_was_read.get()


class SceneCache:
    """It builds a scene again only when that may have changed."""

    def __init__(self) -> None:
        self.last = Scene()
        self.has_carries = False
        """Whether any seat has had something to carry. It stays true, since gestures come and go with the turn."""
        self._made_from: tuple[object, ...] = ()
        self._moves: tuple[str, ...] = ()
        self._game_time = 0
        self._table_reads_time = self._margins_read_time = False
        self._keyframes: list[State[Any] | Scene] = []
        """Each becomes a scene when it is first shown; on virtual time none ever is."""
        self._keyframes_began = 0

    def next_change(self, now: int, live: bool) -> int | None:
        """Returns the milliseconds until the scene may change by itself."""
        elapsed = now - self._keyframes_began
        if elapsed < len(self._keyframes) * _KEYFRAME_MS:
            return _KEYFRAME_MS - elapsed % _KEYFRAME_MS
        return _CLOCK_MS if live and (self._table_reads_time or self._margins_read_time) else None

    def scene(self, runner: Runner, looking: int | None, seats: tuple[int, ...], now: int, settled: bool) -> Scene:
        """Returns what the seat `looking` may see, with gestures for `seats`.

        Unless it is `settled`, the real time `now` picks a keyframe.
        """
        match, state = runner.match, runner.match.state
        made_from = (match, runner.players, looking, *runner.moves[-1:], *seats, *state._replace(time=0))
        if not _are_identical(made_from, self._made_from):
            self._moves = _moves(runner, looking)
            self.last = self._with_margins(runner, self._build_table(runner, looking, seats))
            self._keyframes, self._keyframes_began = list(match.keyframes), now
        elif state.time != self._game_time and (self._table_reads_time or self._margins_read_time):
            table = self._build_table(runner, looking, seats) if self._table_reads_time else self.last
            scene = self._with_margins(runner, table)
            if scene != self.last:  # Renderers redraw when they get another object.
                self.last = scene
        self._made_from, self._game_time = made_from, state.time
        return self.last if settled else self._keyframe(runner, looking, now)

    def _build_table(self, runner: Runner, looking: int | None, seats: tuple[int, ...]) -> Scene:
        state = runner.match.state
        if state.choosers:  # People at one screen choose one after another.
            seats = tuple(seat for seat in seats if seat == looking)
        scene, self._table_reads_time = _watching(state, lambda watched: _table(runner, watched, looking, seats))
        if any(gesture.targets for gesture in scene.gestures):
            self.has_carries = True
        return _for_seats(scene, seats)

    def _with_margins(self, runner: Runner, table: Scene) -> Scene:
        changes, self._margins_read_time = _watching(runner.match.state, lambda state: _margins(runner, state))
        return attrs.evolve(table, moves=self._moves, **changes)

    def _keyframe(self, runner: Runner, looking: int | None, now: int) -> Scene:
        index = (now - self._keyframes_began) // _KEYFRAME_MS
        if index >= len(self._keyframes):
            return self.last
        keyframe = self._keyframes[index]
        if not isinstance(keyframe, Scene):
            keyframe = self._keyframes[index] = attrs.evolve(scene_of(runner, keyframe, looking), moves=self._moves)
        return keyframe


def _moves(runner: Runner, looking: int | None) -> tuple[str, ...]:
    """A race has no list, since its moves come faster than anybody could read them."""
    if runner.rules.game.real_time:
        return ()
    lines = latest_in_words(runner.engine, runner.moves, looking, _MOVES_LISTED)
    return tuple(with_names(line, runner.fixture.names) for line in lines)


def _are_identical(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


def scene_of(runner: Runner, state: State[Any], looking: int | None) -> Scene:
    """Returns the scene of any state, with the players' names in it and no gestures."""
    return attrs.evolve(_for_seats(_table(runner, state, looking, ()), ()), **_margins(runner, state))


def _table(runner: Runner, state: State[Any], looking: int | None, seats: tuple[int, ...]) -> Scene:
    names = runner.fixture.names
    if runner.new_names:
        # What a rule shows to a named person, such as hints, is not for whoever has taken over from them.
        state = state._replace(memory={**state.memory, NAMES: names})
    scene = table_scene(runner.engine, state, looking, seats if state.turn is None else ())
    return attrs.evolve(
        scene,
        things=tuple(thing.reworded(lambda text: with_names(text, names)) for thing in scene.things),
        badges=tuple(attrs.evolve(badge, text=with_names(badge.text, names)) for badge in scene.badges),
        marks=tuple(attrs.evolve(mark, text=with_names(mark.text, names)) for mark in scene.marks),
        banner=with_names(scene.banner, names),
        prompt=with_names(scene.prompt, names),
    )


def _for_seats(scene: Scene, seats: tuple[int, ...]) -> Scene:
    """Returns the scene with only what those seats can do."""
    return attrs.evolve(
        scene,
        gestures=tuple(gesture for gesture in scene.gestures if gesture.seat in seats),
        choices=[choice for choice in scene.choices if choice.seat in seats],
        arrange=scene.arrange if seats else None,
    )


def _margins(runner: Runner, state: State[Any]) -> dict[str, Any]:
    engine, names = runner.engine, runner.fixture.names
    found = margins(engine, state)
    if not state.result and (winners := engine.call("decided", state)):
        result = engine.with_sides(state, Result(winners, "decided"))
        found["notes"] += (f"{result.headline}, whatever is played now",)
    return found | {
        "notes": tuple(with_names(note, names) for note in found["notes"]),
        "locks": tuple(attrs.evolve(lock, reason=with_names(lock.reason, names)) for lock in found["locks"]),
    }
