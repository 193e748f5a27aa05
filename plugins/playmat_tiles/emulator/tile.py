"""One virtual tile: what `firmware/bridge/bridge.ino` does, for a computer that may have no C++ compiler."""

from __future__ import annotations

from collections.abc import Callable

from playmat_tiles.frames import crc
from playmat_tiles.lights import ANIMATIONS, MARK, WHITE, Picture, channels, lit
from playmat_tiles.packets import CALL, CLICKS, HEARD, KIND, NAME, PROTOCOL, READY, REPORT, SHOW, TOUCHING

CABLE = 6
_SIZES = {CALL: 5, SHOW: 10, HEARD: 2}
_REPEAT_MS, _REPEAT_CLICK_MS = 1500, 600


class VirtualTile:
    def __init__(self, serial_number: bytes, send: Callable[[bytes, int], None]) -> None:
        """`send` takes a packet, and a face or `CABLE`."""
        self.tag = crc(serial_number) + bytes([sum(serial_number) % 256])
        self._send = send
        self.restart()

    def restart(self) -> None:
        self.name = 0
        self.picture = lit(0b00_00_01, 1, "spin")
        self._touches: list[int | None] = [None] * 6
        self._clicks = dict.fromkeys(CLICKS, 0)
        self._edition = self._heard = self._echo = self._repeat_at = self._last_tried = 0
        self._report_due = self._click_unheard = False
        self._home: int | None = None
        """The way to the computer: a face, or `CABLE`."""

    def ready(self) -> bytes:
        return bytes([READY | self.name, PROTOCOL]) + self.tag

    def sense(self, face: int, name: int | None) -> None:
        if name != self._touches[face]:
            self._touches[face] = name
            if face == self._home:
                self._home = None
            self._note_news()

    def count(self, click: str) -> None:
        self._clicks[click] = (self._clicks[click] + 1) % 16
        self._click_unheard = True
        self._note_news()

    def take(self, packet: bytes, way: int) -> None:
        kind = packet[0] & KIND
        if kind == REPORT:
            if self._home is not None and self._home != way:
                self._send(packet, self._home)
        elif kind in _SIZES and len(packet) >= _SIZES[kind]:
            self._home = way
            if len(packet) == _SIZES[kind]:
                self._obey(kind, packet[0] & NAME, packet)
            else:
                self._pass_on(packet)

    def _pass_on(self, packet: bytes) -> None:
        """Takes the next hop off the route, which is the low four bits of the last byte."""
        later_hop, next_hop = divmod(packet[-1], 16)
        if 1 <= next_hop <= 6:
            rest = bytes([later_hop]) if later_hop else b""
            self._send(packet[:-1] + rest, next_hop - 1)

    def report_if_due(self, now: int) -> None:
        if self._heard == self._edition:
            self._click_unheard = False
        elif self.name and now >= self._repeat_at:
            self._report_due = True
        if self._report_due:
            self._report_due = False
            self._repeat_at = now + (_REPEAT_CLICK_MS if self._click_unheard else _REPEAT_MS)
            press, single, double, triple = self._clicks.values()
            news = [self._edition, self._echo, press << 4 | single, double << 4 | triple]
            touches = [0 if name is None else TOUCHING | name for name in self._touches]
            self._send(bytes([REPORT | self.name, *self.tag, *news, *touches]), self._way_home())

    def _note_news(self) -> None:
        self._edition = (self._edition + 1) % 256
        if self.name:
            self._report_due = True

    def _obey(self, kind: int, name: int, packet: bytes) -> None:
        if kind == CALL:
            if name and packet[2:] == self.tag:
                self.name = name
        elif name != self.name:
            return
        elif kind == SHOW:
            self._heard = packet[2]
            self.picture = Picture(tuple(packet[4:]), ANIMATIONS[packet[3] if packet[3] < len(ANIMATIONS) else 0])
        else:
            self._heard = packet[1]
            return
        self._echo, self._report_due = packet[1], True

    def _way_home(self) -> int:
        if self._home is not None:
            return self._home
        in_turn = ((self._last_tried + step) % 6 for step in range(1, 7))
        self._last_tried = next((face for face in in_turn if self._touches[face] is not None), 0)
        return self._last_tried


def glow(picture: Picture, now: int) -> list[tuple[int, ...]]:
    """Returns the red, green and blue of each face at a moment of the animation."""
    beat, animation = now // 4 % 256, picture.animation
    shift = {"spin": beat * 6 // 256, "sweep": (0, 1, 2, 1)[beat // 64]}.get(animation, 0)
    colours = []
    for place in range(6):
        face = (place - shift) % 6
        light, level = picture.faces[face] & WHITE, _brightness(animation, beat, face)
        glints = animation == "sparkle" and light and (beat // 16 + 3 * face) % 8 == 0
        if glints or (picture.faces[place] & MARK and beat & 64):
            light, level = WHITE, 255
        colours.append(tuple(channel * level // 3 for channel in channels(light)))
    return colours


def on_screen(glowing: tuple[int, ...]) -> tuple[int, int, int]:
    """An LED's light is linear and a screen's is not, so unconverted yellow would look orange, and white blue."""
    peak = max(*glowing, 1)
    red, green, blue = (round(peak * (channel / peak) ** (1 / 2.2)) for channel in glowing)
    return red, green, blue


def _brightness(animation: str, beat: int, face: int) -> int:
    if animation == "pulse":
        return 64 + min(beat, 255 - beat) * 3 // 2
    if animation == "blink":
        return 24 if beat & 64 else 255
    return 150 if animation in ("spin", "sweep") and face else 255
