"""Plays the sounds. A thread does it all, so that a slow or missing audio device never holds up a frame."""

from __future__ import annotations

import contextlib
import importlib
import io
import os
import queue
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pyglet

from playmat import ui

_STALE_SECONDS = 0.3  # A sound that comes later than this would only confuse.
_MOST_AT_ONCE = 6


class Speaker:
    """Nothing is loaded until `start`."""

    def __init__(self) -> None:
        self._cues: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="playmat sounds", daemon=True)

    def start(self) -> None:
        if not self._thread.ident:
            self._thread.start()

    def play(self, cues: Iterable[str]) -> None:
        if self._thread.is_alive():
            for cue in cues:
                self._cues.put((cue, time.monotonic()))

    def close(self) -> None:
        if self._thread.is_alive():
            self._cues.put(None)
            self._thread.join(1)

    def _work(self) -> None:
        players: list[Any] = []
        # Each driver fails with errors of its own, and the game is as good in silence.
        with contextlib.suppress(Exception):
            sources = _load()
            while sources and (asked := self._cues.get()):
                if time.monotonic() - asked[1] < _STALE_SECONDS:
                    players.append(_played(sources[asked[0]]))
                if len(players) > _MOST_AT_ONCE:
                    players.pop(0).delete()
        with contextlib.suppress(Exception):
            for player in players:
                player.delete()


def _load() -> dict[str, Any]:
    """Returns the sound of each cue, or none if there is no device."""
    if sys.platform == "linux" and not (any(Path("/dev/snd").glob("pcm*p")) or "ALSOFT_DRIVERS" in os.environ):
        # With no sound card, OpenAL prints nine lines of errors. A sound server may still be there.
        pyglet.options.audio = tuple(driver for driver in pyglet.options.audio if driver != "openal")
    media: Any = importlib.import_module("pyglet.media")
    wave: Any = importlib.import_module("pyglet.media.codecs.wave")
    if "silent" in type(media.get_audio_driver()).__module__:
        return {}
    return {cue: media.StaticSource(wave.WaveSource(cue, io.BytesIO(ui.sound_wave(cue)))) for cue in ui.SOUNDS}


def _played(source: Any) -> Any:
    player = pyglet.media.Player()
    # Otherwise the window's thread would free the player when it ends, while this one may be doing so.
    player.set_handler("on_eos", lambda: pyglet.event.EVENT_HANDLED)
    player.queue(source)
    player.play()
    return player
