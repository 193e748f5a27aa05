"""Draws the table with all that lies on it, and the seats beside it."""

from __future__ import annotations

from collections.abc import Sequence

from playmat_pyglet import buttons, margins, seats, signs
from playmat_pyglet.cards import Cards, draw_counts
from playmat_pyglet.cells import Cells
from playmat_pyglet.fonts import Style
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.keycaps import draw_keys
from playmat_pyglet.margins import SIDE
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import TEXT
from playmat_pyglet.tiles import Tiles

_COLUMN, _TIPS = 224, 100
_MOST_BUTTON_ROWS = 5


class Table:
    """It remembers where everything was in the last frame."""

    def __init__(self) -> None:
        self._cards, self._tiles, self._cells = Cards(), Tiles(), Cells()
        self._button_rows = 0

    def draw(self, frame: Frame, state: WindowState, area: Rect, seconds: float) -> Sequence[str]:
        """Returns the notes that have found no room beside the table."""
        notes: Sequence[str] = state.scene.notes
        column = Rect(area.left, area.top + 6, _COLUMN, area.height - 6)
        if panels := seats.down_column(state.scene, column._replace(height=column.height - _TIPS)):
            area = area._replace(left=column.right + SIDE, width=area.width - _COLUMN - SIDE)
            top = max(panel.bottom for panel in panels.values()) + 8
            notes = margins.draw_notes(frame, notes, column._replace(top=top, height=column.bottom - _TIPS - top))
        area, tray = self._make_room_for_buttons(frame, state, area)
        buttons.draw_tray(frame, state, tray)
        self._draw_things(frame, state, area, panels, seconds)
        corner = column.split_off_bottom(_TIPS)[1]
        if panels or (any(state.tips()) and not state.layout.reaches(corner)):
            margins.draw_tips(frame, state, column)
        return notes

    def draw_example(
        self, frame: Frame, state: WindowState, area: Rect, panels: dict[int, Rect], seconds: float
    ) -> None:
        """The ready screen's picture, with its explanation under it."""
        lines = frame.fonts.wrap(state.scene.prompt, Style.BODY, area.width - 20, 6)
        area, words = area.split_off_bottom(len(lines) * Style.BODY.pitch + 24)
        frame.write_lines(lines, Style.BODY, words.centre, TEXT, anchor=0.5)
        self._draw_things(frame, state, area.grown(-8).moved(0, 8), panels, seconds)

    def _draw_things(
        self, frame: Frame, state: WindowState, area: Rect, panels: dict[int, Rect], seconds: float
    ) -> None:
        state.layout.follow(area.grown(-8), seconds, bool(state.layout.tiles) and state.shows_table)
        docks = {seat: (panel.right - 38, panel.centre[1]) for seat, panel in panels.items()}
        state.layout.dock(docks or {0: (area.left + 30, area.top + 36)})
        signs.draw_lanes(frame, state)
        aloft = self._cells.draw(frame, state, seconds)
        aloft += self._tiles.draw(frame, state, seconds)
        seats.draw_badges(frame, state, panels)
        self._cards.draw(frame, state, seconds)
        frame.next_layer()
        draw_counts(frame, state)
        signs.draw_owners(frame, state)
        frame.next_layer()
        signs.draw_locks(frame, state)
        draw_keys(frame, state)
        frame.next_layer()
        frame.add(*aloft)
        signs.draw_marks(frame, state)

    def _make_room_for_buttons(self, frame: Frame, state: WindowState, area: Rect) -> tuple[Rect, Rect]:
        """The table's part of the area, and the buttons'. A pause takes the gestures away, but not their room."""
        if not state.scene.things:
            return area, area
        if state.scene.gestures:
            # Nothing may shift as buttons come and go in a race, nor for a single row of them at other times.
            kept = self._button_rows if state.viewer.real_time else min(1, self._button_rows)
            self._button_rows = max(kept, len(buttons.in_rows(frame, state.buttons, area.width)))
        return area.split_off_bottom(min(self._button_rows, _MOST_BUTTON_ROWS) * buttons.ROW_PITCH)
