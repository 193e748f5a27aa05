"""The moon, for whoever shoots it."""

import math

from playmat.scene import Colour, Face, Field, Glyph, Panel

_NIGHT = Colour("night blue", (24, 30, 74), (0, 0, 120))
_ANGLES = [math.radians(degrees) for degrees in range(0, 181, 10)]
# Half a circle down the left side, and a flatter curve back up.
_CRESCENT = (
    *((0.45 - 0.9 * math.sin(angle), -0.9 * math.cos(angle)) for angle in _ANGLES),
    *((0.45 - 0.4 * math.sin(angle), 0.9 * math.cos(angle)) for angle in _ANGLES[1:-1]),
)
_MOON = Face(
    Glyph("moon", (_CRESCENT,), "☾"),
    Colour("pale gold", (250, 226, 140), (255, 200, 0)),
    name="the moon",
)

MOON_PANEL = Panel("moon", (2.7, -0.55, 1.1, 1.1), [Field((0, 0, 1.1, 1.1), face=_MOON, colour=_NIGHT)], name="moon")
"""It lies beside the trick."""
