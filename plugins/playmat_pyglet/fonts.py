"""Measures and sets plain text. No text is ever read as markup."""

from __future__ import annotations

import enum
import string
from collections.abc import Iterator
from functools import cache, lru_cache

import pyglet.font
from pyglet.font.base import Font

from playmat.scene import Point
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import Mark, letter
from playmat_pyglet.theme import Tint

_FAMILIES = ("Segoe UI", "Helvetica Neue", "Inter", "DejaVu Sans")
_OTHER_SCRIPTS = ("Noto Sans CJK SC", "Droid Sans Fallback", "WenQuanYi Zen Hei")
_LONGEST = 400  # No line of the window holds more characters.


class Style(enum.Enum):
    SMALL = (13, "normal")
    KEY = (13, "bold")
    BODY = (15, "normal")
    STRONG = (16, "bold")
    TITLE = (24, "bold")
    HUGE = (50, "bold")


@cache
def _family(names: tuple[str, ...]) -> str | None:
    return next((name for name in names if pyglet.font.have_font(name)), None)


class Fonts:
    """Text in points, sharp at one scale."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        self._fonts = {style: self._load(_family(_FAMILIES), style) for style in Style}
        # What is on screen hardly changes from one frame to the next.
        self.width = lru_cache(2048)(self._width)
        self.cut = lru_cache(512)(self._cut)
        self.wrap = lru_cache(256)(self._wrap)
        self.line = lru_cache(512)(self._line)

    def warm_up(self) -> None:
        """Render the usual characters now, and not in the middle of a race."""
        for style, font in self._fonts.items():
            font.get_glyphs(string.digits if style is Style.HUGE else string.ascii_letters + string.digits)

    def _load(self, family: str | None, style: Style) -> Font:
        points, weight = style.value
        return pyglet.font.load(family, round(points * self.scale), weight=weight, dpi=72)

    def _font(self, text: str, style: Style) -> Font:
        font = self._fonts[style]
        if max(text, default="") >= "\u2e80" and not font.fallbacks and (family := _family(_OTHER_SCRIPTS)):
            font.add_fallback(self._load(family, style))
        return font

    def _width(self, text: str, style: Style) -> float:
        glyphs, shifts = self._font(text, style).get_glyphs(text)
        return sum(round(g.advance + s.x_advance) for g, s in zip(glyphs, shifts, strict=False)) / self.scale

    def _fitting(self, text: str, style: Style, room: float) -> int:
        """How many characters fit."""
        low, high = 0, min(len(text), _LONGEST)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self._width(text[:middle], style) <= room else (low, middle - 1)
        return low

    def _cut(self, text: str, style: Style, room: float) -> str:
        if len(text) <= _LONGEST and self.width(text, style) <= room + 0.01:
            return text
        return text[: self._fitting(text, style, room - self.width("…", style))].rstrip() + "…"

    def _wrap(self, text: str, style: Style, room: float) -> tuple[str, ...]:
        lines = []
        while (fits := max(1, self._fitting(text, style, room))) < len(text):
            end = text.rfind(" ", 0, fits + 1)
            end = end if end > 0 else fits
            lines.append(text[:end])
            text = text[end:].lstrip()
        return (*lines, text)

    def _line(self, text: str, style: Style, at: Point, tint: Tint) -> tuple[Mark, ...]:
        """`at` is the left end of the line, halfway up a capital."""
        return tuple(self._letters(text, style, at, tint))

    def _letters(self, text: str, style: Style, at: Point, tint: Tint) -> Iterator[Mark]:
        scale = self.scale
        x, baseline = round(at[0] * scale), round((at[1] + style.value[0] * 0.36) * scale)
        for glyph, shift in zip(*self._font(text, style).get_glyphs(text), strict=False):
            left, bottom, right, top = glyph.vertices
            corner = (x + left + round(shift.x_offset)) / scale, (baseline - top - round(shift.y_offset)) / scale
            rect, uv = Rect(*corner, (right - left) / scale, (top - bottom) / scale), glyph.tex_coords
            yield letter(glyph.id, rect, (uv[9], uv[10], uv[3], uv[4]), tint)
            x += round(glyph.advance + shift.x_advance)
