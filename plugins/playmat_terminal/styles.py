"""The colours of the table, and how the colours of a game are told apart without them."""

from __future__ import annotations

import colorsys
import functools
import math
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from playmat.scene import Colour

Rgb = tuple[int, int, int]

FELT = (18, 20, 26)
RAIL = (38, 42, 54)
SLATE = (68, 74, 90)
GREY = (140, 146, 162)
WHITE = (240, 240, 244)
GOLD = (255, 208, 96)
MINT = (120, 235, 170)
CORAL = (255, 120, 110)
PAPER = (246, 243, 234)
TEAMS = ((255, 170, 90), (120, 205, 255), (215, 160, 255), (170, 230, 120))

_GREYS_OF_16 = ((52, 0), (140, 8), (215, 7), (256, 15))
_YELLOW, _MAGENTA, _BRIGHT = 3, 5, 8  # Among the 16 colours. Adding `_BRIGHT` gives the bright form of one.
_HUES_OF_16 = ((18, 1), (75, 3), (170, 2), (200, 6), (262, 4), (330, 5), (361, 1))
_LEVELS = (0, 95, 135, 175, 215, 255)
_CUBE_AND_GREYS = [*product(_LEVELS, _LEVELS, _LEVELS), *((grey, grey, grey) for grey in range(8, 248, 10))]


class Ink(NamedTuple):
    text: Rgb = WHITE
    ground: Rgb = FELT
    bold: bool = False
    marked: bool = False
    """Without colour, it is in reverse video."""


PLAIN = Ink()
STRONG = Ink(bold=True)
QUIET = Ink(GREY)
FAINT = Ink(SLATE)
HEADING = Ink(GOLD, bold=True)
ALARM = Ink(CORAL, bold=True)
BAR = Ink(WHITE, RAIL)
KEY = Ink(WHITE, SLATE, bold=True)
CHOSEN = Ink(FELT, GOLD, bold=True, marked=True)
FITS = Ink(FELT, MINT, bold=True, marked=True)
WRONG = Ink(FELT, CORAL, bold=True, marked=True)


def on(ground: Rgb) -> Ink:
    """Returns dark or light text on a colour, whichever reads better."""
    return Ink(FELT if _lightness(ground) > 140 else WHITE, ground, bold=True)


def legible(rgb: Rgb, ground: Rgb) -> Rgb:
    """Returns the colour, made darker or lighter if it would be lost on the ground."""
    while abs(_lightness(rgb) - _lightness(ground)) < (90 if _lightness(ground) > 200 else 45):
        rgb = blend(rgb, on(ground).text, 0.15)
    return rgb


def distinct(rgb: Rgb, ground: Rgb) -> Rgb:
    """Returns a piece's colour, changed only if it is close to the ground. A different hue is enough."""
    return rgb if math.dist(rgb, ground) > 80 else legible(rgb, ground)


def blend(start: Rgb, end: Rgb, share: float) -> Rgb:
    """Returns the colour that lies `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def is_light(rgb: Rgb) -> bool:
    return on(rgb).text == FELT


def _lightness(rgb: Rgb) -> float:
    red, green, blue = rgb
    return 0.3 * red + 0.59 * green + 0.11 * blue


@functools.lru_cache(maxsize=256)
def among_256(rgb: Rgb) -> int:
    """Returns the nearest of a terminal's 256 colours. Hue counts extra, or brown would come out olive."""
    hue, chroma = colorsys.rgb_to_hsv(*rgb)[0], max(rgb) - min(rgb)

    def distance(other: Rgb) -> float:
        turn = abs((colorsys.rgb_to_hsv(*other)[0] - hue + 0.5) % 1 - 0.5) if max(other) > min(other) else 1 / 6
        return math.hypot(math.dist(rgb, other), 6 * turn * chroma)

    return 16 + _CUBE_AND_GREYS.index(min(_CUBE_AND_GREYS, key=distance))


def among_16(rgb: Rgb) -> int:
    """Returns one of 16 colours by hue, or a grey by lightness. Brown has no match, so it is magenta, as on LEDs."""
    if max(rgb) - min(rgb) < 45:
        return next(number for below, number in _GREYS_OF_16 if _lightness(rgb) < below)
    degrees = 360 * colorsys.rgb_to_hsv(*rgb)[0]
    number = next(number for below, number in _HUES_OF_16 if degrees < below)
    if number == _YELLOW and max(rgb) < 130:
        return _MAGENTA
    return number + _BRIGHT if max(rgb) > 200 else number


def short_name(name: str, width: int) -> str:
    """Vowels go first, which keeps grey and green apart."""
    while len(name) > width and (last := max(name.rfind(vowel) for vowel in "aeiou")) > 0:
        name = name[:last] + name[last + 1 :]
    return name[:width]


def initials(colours: Iterable[Colour]) -> dict[str, str]:
    """Returns a different letter for each colour's name: its first, unless an earlier colour has that."""
    letters: dict[str, str] = {}
    for name in dict.fromkeys(colour.name for colour in colours):
        free = (letter for letter in f"{name}abcdefghijklmnopqrstuvwxyz".upper() if letter not in letters.values())
        letters[name] = next(free, "?")
    return letters
