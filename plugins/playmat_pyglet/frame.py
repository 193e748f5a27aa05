"""One frame in the making: layers of shapes, and the places that can be clicked."""

from __future__ import annotations

from collections.abc import Sequence

from playmat.scene import Point
from playmat.ui import key_label
from playmat_pyglet import theme
from playmat_pyglet.fonts import Fonts, TextStyle
from playmat_pyglet.geometry import Rect
from playmat_pyglet.shapes import Shape, box
from playmat_pyglet.theme import Tint

BUTTON_HEIGHT = 34


class Frame:
    """Within a layer, boxes lie under hexes, symbols and letters, whatever the order that they came in."""

    def __init__(self, area: Rect, fonts: Fonts) -> None:
        self.area, self.fonts = area, fonts
        self.layers: list[list[Shape]] = [[]]
        self.buttons: list[tuple[Rect, str]] = []
        """With their ids."""

    def add(self, *shapes: Shape) -> None:
        self.layers[-1] += shapes

    def next_layer(self) -> None:
        if self.layers[-1]:
            self.layers.append([])

    def write(
        self, text: str, style: TextStyle, at: Point, tint: Tint = theme.TEXT, *, room: float = 2000, anchor: float = 0
    ) -> float:
        """Writes a line, cut to `room`, and returns its width. `anchor` is 0 for its left end and 1 for its right."""
        text = self.fonts.cut(text, style, room)
        width = self.fonts.width(text, style)
        self.add(*self.fonts.line(text, style, (at[0] - width * anchor, at[1]), tint))
        return width

    def write_lines(self, lines: Sequence[str], style: TextStyle, at: Point, tint: Tint, *, anchor: float = 0) -> None:
        """`at` is halfway down them."""
        for row, line in enumerate(lines):
            self.write(line, style, (at[0], at[1] + (row - (len(lines) - 1) / 2) * style.pitch), tint, anchor=anchor)

    def sheet(self, rect: Rect) -> None:
        self.add(box(rect, 18, theme.SHEET, rim=theme.EDGE))

    def tag_width(self, text: str) -> float:
        return max(20, min(200, self.fonts.width(text[:60], TextStyle.KEY)) + 14)

    def tag(self, text: str, centre: Point, tint: Tint) -> None:
        """Draws a few words on a coloured pill."""
        self.add(box(Rect.around(centre, self.tag_width(text), 20), 10, tint, rim=theme.INK))
        self.write(text, TextStyle.KEY, centre, theme.WHITE if sum(tint[:3]) < 300 else theme.INK, room=200, anchor=0.5)

    def keycap_width(self, key: str) -> float:
        return max(24, self.fonts.width(key_label(key), TextStyle.KEY) + 14)

    def keycap(self, key: str, centre: Point, tint: Tint = theme.TEXT) -> None:
        rect = Rect.around(centre, self.keycap_width(key), 22)
        self.add(box(rect.moved(0, 2), 6, theme.mixed(tint, theme.INK, 0.6)), box(rect, 6, tint))
        self.write(key_label(key), TextStyle.KEY, centre, theme.INK, anchor=0.5)

    def button_width(self, label: str, key: str) -> float:
        return self.fonts.width(label, TextStyle.SMALL) + 24 + (self.keycap_width(key) + 2 if key else 0)

    def button(
        self,
        rect: Rect,
        label: str,
        key: str,
        does: str,
        *,
        lit: bool,
        tint: Tint = theme.QUIET,
        disabled: bool = False,
    ) -> None:
        if disabled:
            tint = theme.faded(theme.QUIET, 0.35)
        rim = tint if lit or tint != theme.QUIET else theme.EDGE
        self.add(box(rect, 10, (52, 84, 102, 235) if lit else theme.PLATE, rim=rim))
        left, middle = rect.left + 12, rect.centre[1]
        if key:
            self.keycap(key, (rect.left + 6 + self.keycap_width(key) / 2, middle - 1), tint)
            left += self.keycap_width(key) + 2
        self.write(
            label,
            TextStyle.SMALL,
            (left, middle),
            theme.faded(theme.TEXT, 0.35) if disabled else theme.TEXT,
            room=rect.right - 4 - left,
        )
        self.buttons.append((rect, does))
