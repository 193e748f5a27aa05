"""What one tile can show: six colours of two bits a channel, an animation, and faces that flash white."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from playmat.scene import Colour

ANIMATIONS = ("steady", "pulse", "blink", "spin", "sparkle", "sweep")
"""In the order of their numbers on the wire."""
MARK = 0x40
"""The bit that makes a face flash white."""
OFF, DIM, WHITE = 0b00_00_00, 0b01_01_01, 0b11_11_11
HUES = {
    "red": 0b11_00_00,
    "blue": 0b00_00_11,
    "yellow": 0b11_10_00,
    "green": 0b00_11_00,
    "magenta": 0b11_00_10,
    "cyan": 0b00_11_11,
}


class Picture(NamedTuple):
    faces: tuple[int, ...]
    animation: str = "steady"

    def marked(self, faces: Iterable[int]) -> Picture:
        flashing = set(faces)
        lights = (light | MARK if face in flashing else light for face, light in enumerate(self.faces))
        return Picture(tuple(lights), self.animation)

    def dimmed(self) -> Picture:
        return Picture(tuple(map(dimmed, self.faces)), self.animation)

    def on_tile_turned(self, turn: int) -> Picture:
        """Returns what a tile that lies turned must show on its own faces, for this picture to look upright."""
        return Picture(self.faces[turn:] + self.faces[:turn], self.animation)


def lit(light: int, count: int = 6, animation: str = "steady") -> Picture:
    return Picture(tuple(light if face < count else OFF for face in range(6)), animation)


DARK = lit(OFF)


def light_of(colour: Colour | None) -> int:
    """Returns the nearest light that a tile has. A very dark colour becomes dim white, so that it still shows."""
    if colour is None:
        return OFF
    red, green, blue = (min(3, max(0, round(channel / 85))) for channel in colour.light)
    light = red << 4 | green << 2 | blue
    return DIM if light == OFF else light


def channels(light: int) -> tuple[int, int, int]:
    """Returns red, green and blue, each from 0 to 3."""
    return light >> 4 & 3, light >> 2 & 3, light & 3


def dimmed(light: int) -> int:
    """Returns the light with each channel that is on at its lowest level."""
    return (light | light >> 1) & DIM


def light_name(light: int) -> str:
    """Returns what a person would call the light's colour."""
    levels, names = channels(light), HUES | {"white": WHITE}
    full = [3 * level / max(*levels, 1) for level in levels]
    return min(reversed(names), key=lambda name: math.dist(full, channels(names[name])))


class Hue(NamedTuple):
    name: str
    light: int


def hue(number: int) -> Hue:
    """Returns the colour that stands for a seat or a button."""
    return Hue(*list(HUES.items())[number % len(HUES)])
