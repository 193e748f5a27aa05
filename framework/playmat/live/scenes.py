"""Keeps one viewer's scene up to date, and lingers on the keyframes of each step."""

from __future__ import annotations

import operator
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

import attrs

from playmat.engine.views import margins, table_scene
from playmat.model.state import Result, State
from playmat.play.runner import Runner
from playmat.scene import Scene
from playmat.support.text import with_names

T = TypeVar("T")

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
    """What `build` makes of the state, and whether that may change with the time alone."""
    _time_was_read.set(False)
    return build(_Watched(*state)), _time_was_read.get()


class Scenes:
    def __init__(self) -> None:
        self.last = Scene()
        self._made_from: tuple[object, ...] = ()
        self._time = self._changed_at = 0
        self._table_ticks = self._margin_ticks = False
        self._keyframes: list[State[Any] | Scene] = []
        """Each becomes a scene when it is first shown; on virtual time none ever is."""

    def next_change(self, now: int, live: bool) -> int | None:
        """The milliseconds until the scene may change by itself."""
        if now - self._changed_at < len(self._keyframes) * _KEYFRAME_MS:
            return _KEYFRAME_MS - (now - self._changed_at) % _KEYFRAME_MS
        return _CLOCK_MS if live and (self._table_ticks or self._margin_ticks) else None

    def scene(self, runner: Runner, eye: int | None, seats: tuple[int, ...], now: int, settled: bool) -> Scene:
        """What `eye` may see, with gestures for `seats`. Unless it is `settled`, `now` picks a keyframe."""
        match, state = runner.match, runner.match.state
        made_from = (match, eye, *seats, *state._replace(time=0))
        is_new = len(made_from) != len(self._made_from) or any(map(operator.is_not, made_from, self._made_from))
        if is_new or state.time != self._time:
            scene = self.last
            if is_new or self._table_ticks:
                scene, self._table_ticks = _watching(state, lambda one: _table(runner, one, eye, seats))
            if is_new or self._table_ticks or self._margin_ticks:
                changes, self._margin_ticks = _watching(state, lambda one: _margins(runner, one))
                scene = attrs.evolve(scene, **changes)
            self.last = scene if is_new or scene != self.last else self.last
        if is_new:
            self._keyframes, self._changed_at = list(match.keyframes), now
        self._made_from, self._time = made_from, state.time
        return self.last if settled else self._keyframe(runner, eye, now)

    def _keyframe(self, runner: Runner, eye: int | None, now: int) -> Scene:
        index = (now - self._changed_at) // _KEYFRAME_MS
        if index >= len(self._keyframes):
            return self.last
        keyframe = self._keyframes[index]
        if not isinstance(keyframe, Scene):
            keyframe = self._keyframes[index] = project(runner, keyframe, eye, ())
        return keyframe


def project(runner: Runner, state: State[Any], eye: int | None, seats: tuple[int, ...]) -> Scene:
    """The scene of any state, with the players' names in and gestures only for `seats`."""
    return attrs.evolve(_table(runner, state, eye, seats), **_margins(runner, state))


def _table(runner: Runner, state: State[Any], eye: int | None, seats: tuple[int, ...]) -> Scene:
    names = runner.fixture.names
    scene = table_scene(runner.engine, state, eye, seats if state.turn is None else ())
    return attrs.evolve(
        scene,
        things=tuple(thing.reworded(lambda text: with_names(text, names)) for thing in scene.things),
        gestures=tuple(gesture for gesture in scene.gestures if gesture.seat in seats),
        arrange=scene.arrange if seats else None,
        badges=tuple(attrs.evolve(badge, text=with_names(badge.text, names)) for badge in scene.badges),
        marks=tuple(attrs.evolve(mark, text=with_names(mark.text, names)) for mark in scene.marks),
        banner=with_names(scene.banner, names),
        prompt=with_names(scene.prompt, names),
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
