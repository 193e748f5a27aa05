"""Draws a page of headings and texts: the help, or the rules on the ready screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from playmat_pyglet import theme
from playmat_pyglet.fonts import Fonts, TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.scrolling import draw_scroll_bar, first_shown
from playmat_pyglet.state import WindowState

_PADDING, _GAP = 24, 10
_NARROWEST_COLUMN = 340


class _Line(NamedTuple):
    text: str
    style: TextStyle
    is_heading: bool = False

    @property
    def height(self) -> int:
        return self.style.pitch + _GAP if self.is_heading else self.style.pitch


def draw_page(frame: Frame, state: WindowState, topics: Sequence[tuple[str, str]], area: Rect) -> None:
    """Draws the topics on a sheet in the middle of the area. The sheet is as tall as they need."""
    columns = _typeset(frame.fonts, tuple(topics), area.width - 2 * _PADDING, area.height - 28)
    area = Rect.around(area.centre, area.width, min(area.height, max(map(_height, columns)) + 29))
    text = Rect(area.left + _PADDING, area.top + 8, area.width - 2 * _PADDING, area.height - 28)
    frame.sheet(area)
    if _height(columns[0]) > text.height:
        lines, text = columns[0], text._replace(height=text.height - 22)
        last_page = next(at for at in range(len(lines) + 1) if _height(lines[at:]) <= text.height)
        first = first_shown(state, len(lines), len(lines) - last_page)
        draw_scroll_bar(frame, area.grown(-10), first, len(lines) - last_page, len(lines))
        frame.write(
            "↑ ↓ or the wheel for more", TextStyle.SMALL, (text.centre[0], area.bottom - 18), theme.QUIET, anchor=0.5
        )
        columns = [lines[first:]]
    for number, lines in enumerate(columns):
        left, y = text.left + number * (text.width + _PADDING) / 2, text.top
        for line in lines:
            y += line.height
            if y > text.bottom:
                break
            tint = theme.GOLD if line.is_heading else theme.TEXT
            frame.write(line.text, line.style, (left, y - line.style.pitch / 2), tint)


@lru_cache(4)
def _typeset(fonts: Fonts, topics: tuple[tuple[str, str], ...], width: float, height: float) -> list[list[_Line]]:
    """Returns columns of lines, in the largest type that fits. If none does, there is one column, which scrolls."""
    is_wide = width >= 2 * _NARROWEST_COLUMN
    for style in (TextStyle.BODY, TextStyle.SMALL):
        blocks = [list(_lines(fonts, *topic, style, (width - _PADDING) / 2 if is_wide else width)) for topic in topics]
        splits = range(1, len(blocks) + 1) if is_wide and blocks else [len(blocks)]
        ways = ([list(chain(*blocks[:split])), list(chain(*blocks[split:]))] for split in splits)
        columns = min(ways, key=lambda way: max(map(_height, way)))
        if max(map(_height, columns)) <= height:
            return columns
    return [
        [
            line
            for topic in topics
            for line in _lines(fonts, *topic, TextStyle.BODY if is_wide else TextStyle.SMALL, width)
        ]
    ]


def _lines(fonts: Fonts, heading: str, text: str, style: TextStyle, room: float) -> Iterator[_Line]:
    bold = TextStyle.STRONG if style is TextStyle.BODY else TextStyle.KEY
    yield _Line(fonts.cut(heading, bold, room), bold, is_heading=True)
    for paragraph in text.split("\n"):
        yield from (_Line(line, style) for line in fonts.wrap(paragraph, style, room) if line)


def _height(lines: Sequence[_Line]) -> int:
    return sum(line.height for line in lines)
