"""Draws the start screen: the game and its players on the left, with help under them, and the rules on the right."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence

from playmat import ui
from playmat.scene import Point
from playmat_pyglet import theme
from playmat_pyglet.chips import CHIP_GAP, chip_width
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.form_rows import CHIP_INSET, draw_line, line_height
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.scrolling import draw_scroll_bar
from playmat_pyglet.state import WindowState

_GAP, _PADDING, _HELP_HEIGHT = 14, 14, 150
_EDITOR_WIDTH = 940


class StartScreen:
    def __init__(self) -> None:
        self._panes = _Pane(), _Pane()
        self._sentence, self._choices = _Pane(TextStyle.LARGE), _Pane()
        self._choice_ids: list[str] = []
        """Those of the rule editor's buttons under the sentence, or none while it is closed."""
        self._pointed_at: tuple[str | None, str | None] = (None, None)
        self._explained = ""

    def draw(self, frame: Frame, state: WindowState, rows: Sequence[ui.Row], focus: str, area: Rect) -> None:
        if state.menu and (sentence := state.menu.sentence_rows):
            self._draw_editor(frame, state, sentence[1:], rows[len(sentence) :], focus, area)
            return
        self._choice_ids = []
        headings = [at for at, row in enumerate(rows) if row.kind == "heading"]
        split = headings[1] if len(headings) > 1 else len(rows) - 1
        left, right = area.split_off_right(area.width * 0.54, _GAP)
        left, about = left.split_off_bottom(_HELP_HEIGHT)
        self._panes[0].draw(frame, state, rows[:split], focus, left._replace(height=left.height - _GAP))
        self._panes[1].draw(frame, state, rows[split:], focus, right)
        # The help is for whichever has moved last: the focus, or the pointer.
        hovered = (state.selection.focus or "").rstrip("<>")
        if (focus, hovered) != self._pointed_at:
            is_hovering = focus == self._pointed_at[0] and any(row.id == hovered and row.help for row in rows)
            self._pointed_at, self._explained = (focus, hovered), hovered if is_hovering else focus
        _draw_help(frame, next((row for row in rows if row.id == self._explained and row.help), None), about)

    def _draw_editor(
        self, frame: Frame, state: WindowState, sentence: list[ui.Row], rest: Sequence[ui.Row], focus: str, area: Rect
    ) -> None:
        """The sentence stays where it is, while the list under it scrolls."""
        ids = [row.id for row in rest if row.kind == "button"]
        if ids != self._choice_ids:
            self._choice_ids, self._choices = ids, _Pane()
        area = Rect.around(area.centre, min(area.width, _EDITOR_WIDTH), area.height)
        if sentence:
            height = min(area.height / 2, self._sentence.height_for(frame, state, sentence, area.width))
            self._sentence.draw(frame, state, sentence, focus, area._replace(height=height))
            _, area = area.split_off_bottom(area.height - height - _GAP)
        self._choices.draw(frame, state, rest, focus, area)

    def scroll(self, point: Point, rows: float) -> None:
        for pane in (self._sentence, self._choices) if self._choice_ids else self._panes:
            if pane.area.contains(point):
                pane.first += rows


class _Pane:
    """Rows that scroll. It follows the focus whenever that moves or its row grows."""

    def __init__(self, chip_style: TextStyle = TextStyle.BODY) -> None:
        self.area = Rect(0, 0, 0, 0)
        self.first = 0.0
        self._chip_style = chip_style
        self._followed: object = None

    def height_for(self, frame: Frame, state: WindowState, rows: Sequence[ui.Row], width: float) -> float:
        """Returns the height at which it need not scroll."""
        _, heights = self._lines(frame, state, rows, width - 2 * _PADDING)
        return sum(heights) + 2 * _PADDING + 1

    def draw(self, frame: Frame, state: WindowState, rows: Sequence[ui.Row], focus: str, area: Rect) -> None:
        self.area, inner = area, area.grown(-_PADDING)
        lines, heights = self._lines(frame, state, rows, inner.width)
        ends = [0, *itertools.accumulate(heights)]

        def first_that_shows(last: int) -> int:
            return next((at for at in range(last + 1) if ends[last + 1] - ends[at] <= inner.height), max(0, last))

        at = next((at for at, line in enumerate(lines) if any(placed.row.id == focus for placed in line)), None)
        # What belongs to a row comes after it: its options, or an adviser's answer.
        near = [] if at is None else [lines[at], *itertools.takewhile(_belongs_above, lines[at + 1 :])]
        followed = [(row.id, row.problem, row.kind == "note" and row.label) for line in near for row, _, _ in line]
        if at is not None and followed != self._followed:
            self.first = min(max(self.first, first_that_shows(min(at + len(near), len(lines) - 1))), max(0, at - 1))
        self._followed = followed
        last_first = first_that_shows(len(lines) - 1)
        self.first = max(0, min(self.first, last_first))
        first = int(self.first)
        frame.sheet(area)
        for line, top, height in zip(lines[first:], ends[first:], heights[first:], strict=False):
            rect = Rect(inner.left, inner.top + top - ends[first], inner.width, height)
            if rect.bottom > inner.bottom:
                break
            draw_line(frame, state, line, self._chip_style, rect, focus)
        draw_scroll_bar(frame, inner.moved(_PADDING - 4, 0), first, len(lines) - last_first, len(lines))

    def _lines(
        self, frame: Frame, state: WindowState, rows: Sequence[ui.Row], width: float
    ) -> tuple[list[list[ui.PlacedRow]], list[float]]:
        """Returns the lines and their heights."""
        assert state.menu
        width_of = functools.partial(chip_width, frame, self._chip_style)
        lines = state.menu.lines(rows, int(width - 2 * CHIP_INSET), CHIP_GAP, width_of)
        return lines, [line_height(frame, line, self._chip_style, width) for line in lines]


def _belongs_above(line: Sequence[ui.PlacedRow]) -> bool:
    row = line[0].row
    return bool(row.indent) or row.kind == "note" or row.id.startswith("advice.")


def _draw_help(frame: Frame, row: ui.Row | None, area: Rect) -> None:
    frame.sheet(area)
    inner = area.grown(-_PADDING - 8)
    title, text = "Choose, then start", "Click a row, or go to it with ↑ and ↓. ← and → change a choice."
    if row:
        title, text = row.value if row.id == "game" else row.label, row.help
    frame.write(title, TextStyle.STRONG, (inner.left, inner.top + 4), theme.GOLD, room=inner.width)
    style = TextStyle.BODY if len(frame.fonts.wrap(text, TextStyle.BODY, inner.width)) <= 5 else TextStyle.SMALL
    lines = frame.fonts.wrap(text, style, inner.width, 6)
    frame.write_lines(lines, style, (inner.left, inner.top + 18 + len(lines) * style.pitch / 2), theme.TEXT)
