"""Short sounds: when each is due, and its notes."""

from __future__ import annotations

import functools
import io
import math
import struct
import wave

from playmat.live.viewer import Viewer
from playmat.model import events
from playmat.scene import Scene

SOUNDS: dict[str, tuple[tuple[int, int], ...]] = {
    "play": ((660, 45),),
    "refusal": ((196, 70), (147, 110)),
    "countdown": ((523, 90),),
    "go": ((1047, 220),),
    "notice": ((784, 70), (988, 110)),
    "turn": ((587, 60), (784, 80)),
    "end": ((523, 110), (659, 110), (784, 110), (1047, 300)),
}
"""The pitch in hertz and the length in milliseconds of each note."""

_RATE = 22_050
_ATTACK_SAMPLES = 60
_PEAK = 9000


@functools.cache
def sound_wave(cue: str) -> bytes:
    """One of `SOUNDS` as a WAV file. Each note is struck and dies away, so that it has no click."""
    samples = []
    for pitch, ms in SOUNDS[cue]:
        count = _RATE * ms // 1000
        for sample in range(count):
            loudness = min(1, sample / _ATTACK_SAMPLES) * (1 - sample / count) ** 2
            samples.append(round(_PEAK * loudness * math.sin(math.tau * pitch * sample / _RATE)))
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return data.getvalue()


class Sounds:
    def __init__(self, viewer: Viewer, muted: bool = False) -> None:
        self._viewer, self.muted = viewer, muted
        self._due: dict[str, None] = {}
        """The keys are the cues, in order and each once."""
        self._countdown: int | None = None
        self._turn: int | None = None
        viewer.bus.subscribe(events.Event, self._on_event)

    def take(self, scene: Scene | None = None) -> list[str]:
        """The cues since it was last called, each once. Pass the viewer's scene if it is at hand."""
        scene = scene or self._viewer.scene(settled=True)
        if scene.countdown != self._countdown and (scene.countdown or not scene.banner):
            self._due["countdown" if scene.countdown else "go"] = None
        if scene.turn != self._turn and scene.turn in self._viewer.people and self._turn not in self._viewer.people:
            self._due["turn"] = None
        self._countdown, self._turn = scene.countdown, scene.turn
        due, self._due = self._due, {}
        return [] if self.muted else list(due)

    def _on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Acted):
            self._due["play"] = None
        elif isinstance(event, events.ActionRefused) and event.seat in self._viewer.people:
            self._due["refusal"] = None
        elif isinstance(event, events.Notice):
            self._due["notice"] = None
        elif isinstance(event, events.GameEnded | events.SeriesEnded):
            self._due["end"] = None
