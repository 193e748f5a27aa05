"""Lamps at one moment, as the bytes of an Adalight frame."""

from __future__ import annotations

import math
from collections.abc import Sequence

from playmat_adalight.lamps import OFF, Lamp
from playmat_adalight.options import Options

_MOST_LEDS = 65_536
_LOWEST_LEVEL = 0.3  # No pattern puts a face out, so its colour and the count of faces can always be read.


def frame(lamps: Sequence[Lamp], ms: int, options: Options) -> bytes:
    """Returns the frame for the time `ms`: "Ada", the number of LEDs less one, its checksum, and the colours."""
    if options.tile_order:
        lamps = [lamps[number] if number < len(lamps) else Lamp() for number in options.tile_order]
    most_lamps = _MOST_LEDS // (6 * options.leds_per_face)
    lamps = lamps[:most_lamps] or [Lamp()]  # The protocol has no empty frame.
    colours = b"".join(_lamp_bytes(lamp, ms, options) for lamp in lamps)
    high, low = divmod(len(colours) // 3 - 1, 256)
    return b"Ada" + bytes((high, low, high ^ low ^ 0x55)) + colours


def _lamp_bytes(lamp: Lamp, ms: int, options: Options) -> bytes:
    lit_count = max(1, 6 - lamp.faces.count(OFF))
    colours = b""
    for face in options.face_order:
        level = _level(lamp.pattern, face, lit_count, ms) * options.brightness / 100
        colours += bytes(math.ceil(channel * level) for channel in lamp.faces[face]) * options.leds_per_face
    return colours


def _level(pattern: str, face: int, lit_count: int, ms: int) -> float:
    """Returns how bright a face is, up to 1. Each pattern has its own rhythm, which shows even on one lit face."""
    match pattern:
        case "pulse":  # All faces fade down and up again.
            return _LOWEST_LEVEL + (1 - _LOWEST_LEVEL) * abs(ms % 2000 - 1000) / 1000
        case "blink":
            return 1 if ms % 600 < 300 else _LOWEST_LEVEL
        case "spin":  # A bright spot goes round the lit faces, and fades behind it.
            behind = (ms % 900 / 900 - face / lit_count) % 1
            return 1 - (1 - _LOWEST_LEVEL) * behind
        case "sweep":  # The faces brighten one after another, and then all dim.
            is_reached = ms % 1800 / 1800 > (face + 1) / (lit_count + 1)
            return 1 if is_reached else _LOWEST_LEVEL
        case "sparkle":  # Squares modulo 11 give each face flashes that look random.
            is_flashing = (ms // 70 + 3 * face) ** 2 % 11 in (0, 3)
            return 1 if is_flashing else _LOWEST_LEVEL
    return 1
