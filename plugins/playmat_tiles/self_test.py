"""What `playmat tiles test` does: light each face in turn, and say what the tiles report."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable

import playmat
from playmat_tiles.bridge import real_ms
from playmat_tiles.cable import Cable, SerialCable
from playmat_tiles.lights import HUES, OFF, Picture
from playmat_tiles.link import FLASH_IT, Link
from playmat_tiles.poses import Layout

_FACE_MS = 500
_GIVE_UP_MS = 5000
_WORDS = {"press": "pressed", "single": "single click", "double": "double click", "triple": "triple click"}


class SelfTest:
    def __init__(self, cable: Cable, say: Callable[[str], None]) -> None:
        self._cable, self._say = cable, say
        self._link = Link(cable)
        self._layout: Layout = {}
        self._faces = 0
        self._next_face_at = 0
        self._mute_faces = 0
        self._warning = ""
        self.answered = self._was_up = False

    def step(self, now: int) -> None:
        self._link.exchange(now)
        cluster = self._link.cluster
        if self._link.up != self._was_up:
            self._say("The tiles answer" if self._link.up else "No answer: check the cable, or press a tile")
            self.answered, self._was_up = True, self._link.up
        for click in cluster.clicks:
            self._say(f"tile {click.tag.hex()}: {_WORDS[click.kind]}")
        cluster.clicks.clear()
        if cluster.twins.warning not in ("", self._warning):
            self._warning = cluster.twins.warning
            self._say(self._warning)
        if cluster.sure:
            self._describe_layout()
            if now >= self._next_face_at and all(map(cluster.is_lit, cluster.layout)):
                self._light_next_face()
                self._next_face_at = now + _FACE_MS

    def _describe_layout(self) -> None:
        cluster = self._link.cluster
        if (cluster.layout, cluster.mute_faces) != (self._layout, self._mute_faces):
            self._layout, self._mute_faces = cluster.layout, cluster.mute_faces
            self._say(f"Tiles in reach: {len(self._layout)}")
            for tag, ((q, r), turn) in self._layout.items():
                self._say(f"  tile {tag.hex()} at {q},{r}, turned {turn}")
            if self._mute_faces:
                self._say(f"  and at least one that does not answer: {FLASH_IT}")

    def _light_next_face(self) -> None:
        """Lights one more face. In the end all six stay lit, also on tiles that are attached later."""
        if self._faces < 6:
            self._say(f"Face {self._faces} is {list(HUES)[self._faces]}")
            self._faces += 1
        picture = Picture(tuple(light if face < self._faces else OFF for face, light in enumerate(HUES.values())))
        self._link.cluster.light(dict.fromkeys(self._layout, picture))


def run_self_test(port: str, seconds: float | None, say: Callable[[str], None]) -> None:
    with contextlib.closing(SerialCable(port)) as cable:
        self_test, start = SelfTest(cable, say), real_ms()
        while (ms := real_ms() - start) < (float("inf") if seconds is None else seconds * 1000):
            if ms > _GIVE_UP_MS and not self_test.answered:
                break
            self_test.step(ms)
            time.sleep(0.005)
    if not self_test.answered:
        raise playmat.SetupError(
            f"no answer from the tiles on {port}: check the cable, press a tile to wake them, "
            "and flash them with playmat's sketch as docs/players/tiles.md describes"
        )
