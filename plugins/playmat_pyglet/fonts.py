"""Measures and sets plain text. No text is ever read as markup."""

from __future__ import annotations

import enum
import math
import re
import string
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, cast

import pyglet.font
from pyglet.font.base import Font

from playmat.scene import Point
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import Shape, letter
from playmat_pyglet.theme import Tint

_FAMILIES = ("Segoe UI", "Helvetica Neue", "Inter", "DejaVu Sans")
_OTHER_SCRIPTS = ("Noto Sans CJK SC", "Droid Sans Fallback", "WenQuanYi Zen Hei")
_EMOJI = ("Noto Emoji", "Symbola")  # These are outlines. pyglet cannot scale a font of coloured pictures.
_FIRST_SYMBOL = "\u2190"
_EMOJI_JOINERS = re.compile("[\u200d\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_HALF_A_CAPITAL = 0.36
_LONGEST = 400  # No line of the window holds more characters.


class TextStyle(enum.Enum):
    SMALL = (13, "normal")
    KEY = (13, "bold")
    BODY = (15, "normal")
    STRONG = (16, "bold")
    LARGE = (19, "bold")
    TITLE = (24, "bold")
    HUGE = (50, "bold")

    def __init__(self, size: int, weight: str) -> None:
        self.size, self.weight = size, weight
        self.pitch = round(size * 1.33)
        """The distance from one line to the next."""


@cache
def _family(names: tuple[str, ...]) -> str | None:
    return next((name for name in names if pyglet.font.have_font(name)), None)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Fonts:
    """Measures and sets text in points, so that it is sharp at one scale."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._loaded: dict[tuple[int, str], Font] = {}
        # What is on screen hardly changes from one frame to the next.
        self.width = lru_cache(2048)(self._width)
        self.cut = lru_cache(512)(self._cut)
        self.wrap = lru_cache(256)(self._wrap)
        self.line = lru_cache(512)(self._line)

    def warm_up(self) -> None:
        """Renders the usual characters at once, and not in the middle of a race."""
        for style in TextStyle:
            self._font("", style).get_glyphs(
                string.digits if style is TextStyle.HUGE else string.digits + string.ascii_letters
            )

    def bold_width(self, text: str, height: float) -> float:
        """Returns the width of bold text of any size, before `fitted` shrinks it."""
        return self.width(text[:_LONGEST], TextStyle.TITLE) / TextStyle.TITLE.size * height

    def fitted(
        self, text: str, centre: Point, height: float, room: float, tint: Tint, angle: float = 0, squeeze: float = 1
    ) -> Iterator[Shape]:
        """Yields bold text of any size, turned about its centre. It shrinks to fit its room."""
        text = text[:_LONGEST]
        wanted = max(1.0, self.bold_width(text, height))
        # Up to a quarter is gained by narrowing the letters, so that a 10 stands as tall as a 9.
        narrowing = max(0.75, min(1.0, room / wanted))
        height *= min(1.0, room / (wanted * narrowing))
        # Fonts come in half octaves, and are shrunk to the size between.
        pixels = round(2 ** (math.ceil(2 * math.log2(max(8, min(256, height * self.scale)))) / 2))
        font, down = self._sized(text, pixels, "bold"), height / pixels
        across, middle = down * narrowing * squeeze, _advance(font, text) / 2
        cos, sin = math.cos(angle), math.sin(angle)
        for texture, rect, region in _glyphs(font, text):
            x, y = (rect.centre[0] - middle) * across, (rect.centre[1] + pixels * _HALF_A_CAPITAL) * down
            at = centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos
            yield letter(texture, Rect.around(at, rect.width * across, rect.height * down), region, tint, angle)

    def _font(self, text: str, style: TextStyle) -> Font:
        return self._sized(text, round(style.size * self.scale), style.weight)

    def _sized(self, text: str, pixels: int, weight: str) -> Font:
        """Returns the font of that size, with fallbacks added if the text needs them."""
        if (pixels, weight) not in self._loaded:
            self._loaded[pixels, weight] = pyglet.font.load(_family(_FAMILIES), pixels, weight=weight, dpi=72)
        font = self._loaded[pixels, weight]
        if not font.fallbacks and not all(_can_draw(font, character) for character in text):
            for family in filter(None, (_family(_OTHER_SCRIPTS), _family(_EMOJI))):
                font.add_fallback(pyglet.font.load(family, pixels, weight=weight, dpi=72))
        return font

    def _width(self, text: str, style: TextStyle) -> float:
        """Text that is longer than any line is measured only until it is certain not to fit."""
        text = text[:_LONGEST]
        return _advance(self._font(text, style), text) / self.scale

    def _fitting(self, text: str, style: TextStyle, room: float) -> int:
        """Returns how many characters fit."""
        low, high = 0, min(len(text), _LONGEST)
        while low < high:
            middle = (low + high + 1) // 2
            if self._width(text[:middle], style) <= room:
                low = middle
            else:
                high = middle - 1
        return low

    def _cut(self, text: str, style: TextStyle, room: float) -> str:
        if len(text) <= _LONGEST and self.width(text, style) <= room + 0.01:
            return text
        return text[: self._fitting(text, style, room - self.width("…", style))].rstrip() + "…"

    def _wrap(self, text: str, style: TextStyle, room: float, most: int = 10_000) -> tuple[str, ...]:
        """What does not fit on `most` lines is cut."""
        lines: list[str] = []
        while len(lines) < most - 1 and len(text) > 1 and (len(text) > _LONGEST or self._width(text, style) > room):
            fits = max(1, self._fitting(text, style, room))
            end = text.rfind(" ", 0, fits + 1)
            end = end if end > 0 else fits
            lines.append(text[:end])
            text = text[end:].lstrip()
        return (*lines, self._cut(text, style, room))

    def _line(self, text: str, style: TextStyle, at: Point, tint: Tint) -> tuple[Shape, ...]:
        """`at` is the left end of the line, halfway up a capital."""
        scale = self.scale
        x, baseline = round(at[0] * scale), round((at[1] + style.size * _HALF_A_CAPITAL) * scale)
        return tuple(
            letter(texture, Rect(*(side / scale for side in rect.moved(x, baseline))), region, tint)
            for texture, rect, region in _glyphs(self._font(text, style), text)
        )


def _can_draw(font: Font, character: str) -> bool:
    """Only on Linux does a font have a `face`. Windows and macOS find another font by themselves."""
    if character < _FIRST_SYMBOL or not hasattr(font, "face"):
        return True
    return any(cast(Any, each).face.get_character_index(character) for each in (font, *font.fallbacks))


def _drawable(font: Font, text: str) -> str:
    """Returns the text with its name in place of each emoji that no font has, which would be an empty box."""
    if text.isascii():
        return text
    pieces = []
    for character in _EMOJI_JOINERS.sub("", text):
        is_missing = unicodedata.category(character) == "So" and not _can_draw(font, character)
        pieces.append(f"[{unicodedata.name(character).lower()}]" if is_missing else character)
    return "".join(pieces)


def _advance(font: Font, text: str) -> int:
    text = _drawable(font, text)
    return sum(round(glyph.advance + shift.x_advance) for glyph, shift in zip(*font.get_glyphs(text), strict=False))


def _glyphs(font: Font, text: str) -> Iterator[tuple[int, Rect, tuple[float, float, float, float]]]:
    """Yields each letter's texture, its pixels from the start of the baseline, and its region of the texture."""
    x = 0
    for glyph, shift in zip(*font.get_glyphs(_drawable(font, text)), strict=False):
        (left, bottom, right, top), uv = glyph.vertices, glyph.tex_coords
        rect = Rect(x + left + round(shift.x_offset), -top - round(shift.y_offset), right - left, top - bottom)
        yield glyph.id, rect, (uv[9], uv[10], uv[3], uv[4])
        x += round(glyph.advance + shift.x_advance)
