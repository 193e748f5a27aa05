"""Draws the mat: all the things of a scene, with the seats' badges beside them and the game's buttons below."""

from __future__ import annotations

from collections.abc import Sequence

from playmat_pyglet import buttons, margins, moves, seats, signs
from playmat_pyglet.cards import Cards, draw_counts
from playmat_pyglet.cells import Cells
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.keycaps import draw_keys
from playmat_pyglet.margins import SIDE
from playmat_pyglet.panels import Panels
from playmat_pyglet.state import WindowState
from playmat_pyglet.theme import TEXT
from playmat_pyglet.tiles import Tiles

_SIDE_BAR_WIDTH, _TIPS_HEIGHT = 224, 100
_MOST_BUTTON_ROWS = 5


class Mat:
    """It remembers where everything was in the last frame, so that things can glide."""

    def __init__(self) -> None:
        self._cards, self._tiles, self._cells, self._panels = Cards(), Tiles(), Cells(), Panels()
        self._button_rows = 0

    def draw(self, frame: Frame, state: WindowState, area: Rect, seconds: float) -> Sequence[str]:
        """Returns the notes for which the side bar has no room."""
        notes: Sequence[str] = state.scene.notes
        side_bar = Rect(area.left, area.top + 6, _SIDE_BAR_WIDTH, area.height - 6)
        above_tips, tips = side_bar.split_off_bottom(_TIPS_HEIGHT)
        badge_rects = seats.down_column(state.scene, above_tips)
        moves_column = None
        if badge_rects:
            area = area._replace(left=side_bar.right + SIDE, width=area.width - _SIDE_BAR_WIDTH - SIDE)
            top = max(rect.bottom for rect in badge_rects.values()) + 8
            notes_column = side_bar._replace(top=top, height=tips.top - top)
            if not state.viewer.real_time and notes_column.height >= 2 * moves.LEAST_COLUMN_HEIGHT:
                notes_column, moves_column = notes_column.split_off_bottom(moves.LEAST_COLUMN_HEIGHT)
            notes = margins.draw_notes(frame, notes, notes_column)
        if moves_column:
            moves.draw_column(frame, state.scene.moves, moves_column)
        elif not state.viewer.real_time:
            area, moves_row = area.split_off_bottom(moves.ROW_HEIGHT)
            moves.draw_row(frame, state.scene.moves, moves_row)
            if not badge_rects:
                # The row runs under the side bar, so the tips go above it.
                side_bar = side_bar.moved(0, -moves.ROW_HEIGHT)
                tips = tips.moved(0, -moves.ROW_HEIGHT)
        area, tray = self._make_room_for_buttons(frame, state, area)
        buttons.draw_tray(frame, state, tray)
        self._draw_things(frame, state, area, badge_rects, seconds)
        is_covered = state.layout.reaches(tips) or any(rect.overlaps(tips) for rect, _ in frame.buttons)
        if badge_rects or (any(state.tips()) and not is_covered):
            margins.draw_tips(frame, state, side_bar)
        return notes

    def draw_example(
        self, frame: Frame, state: WindowState, area: Rect, badge_rects: dict[int, Rect], seconds: float
    ) -> None:
        """Draws the ready screen's example, with its explanation under it."""
        lines = frame.fonts.wrap(state.scene.prompt, TextStyle.BODY, area.width - 20, 6)
        area, explanation = area.split_off_bottom(len(lines) * TextStyle.BODY.pitch + 24)
        frame.write_lines(lines, TextStyle.BODY, explanation.centre, TEXT, anchor=0.5)
        self._draw_things(frame, state, area.grown(-8).moved(0, 8), badge_rects, seconds)

    def _draw_things(
        self, frame: Frame, state: WindowState, area: Rect, badge_rects: dict[int, Rect], seconds: float
    ) -> None:
        layout = state.layout
        layout.follow(area.grown(-8), seconds, has_moving_tiles=bool(layout.things.tiles) and state.shows_table)
        docks = {seat: (rect.right - 38, rect.centre[1]) for seat, rect in badge_rects.items()}
        layout.dock(docks or {0: (area.left + 30, area.top + 36)})
        lifted_shapes = self._panels.draw(frame, state, seconds)
        signs.draw_pile_links(frame, state)
        lifted_shapes += self._cells.draw(frame, state, seconds)
        lifted_shapes += self._tiles.draw(frame, state, seconds)
        seats.draw_badges(frame, state, badge_rects)
        self._cards.draw(frame, state, seconds)
        frame.next_layer()
        draw_counts(frame, state)
        signs.draw_owners(frame, state)
        frame.next_layer()
        signs.draw_locks(frame, state)
        draw_keys(frame, state)
        frame.next_layer()
        frame.add(*lifted_shapes)
        signs.draw_marks(frame, state)

    def _make_room_for_buttons(self, frame: Frame, state: WindowState, area: Rect) -> tuple[Rect, Rect]:
        """Returns the room for the things and for the buttons. A pause takes the buttons away, but not their room."""
        if not state.scene.things:
            return area, area
        if state.scene.gestures:
            # Nothing may shift as buttons come and go in a race, nor for a single row of them at other times.
            least_rows = self._button_rows if state.viewer.real_time else min(1, self._button_rows)
            self._button_rows = max(least_rows, len(buttons.in_rows(frame, state.buttons, area.width)))
        return area.split_off_bottom(min(self._button_rows, _MOST_BUTTON_ROWS) * buttons.ROW_PITCH)
