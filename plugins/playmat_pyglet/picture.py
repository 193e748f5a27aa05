"""Lays out the window and draws all its parts, from the table up."""

from __future__ import annotations

from playmat_pyglet import margins, seats
from playmat_pyglet.bracket import draw_bracket
from playmat_pyglet.cards import Cards
from playmat_pyglet.effects import draw_confetti, draw_countdown
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.help_page import draw_help
from playmat_pyglet.margins import ABOVE, BELOW, SIDE
from playmat_pyglet.squares import Squares
from playmat_pyglet.state import WindowState
from playmat_pyglet.tiles import Tiles

_COLUMN = 224


class Picture:
    """It remembers where everything was in the last frame. Each game gets a new one."""

    def __init__(self) -> None:
        self._cards, self._tiles, self._squares = Cards(), Tiles(), Squares()
        self._button_rows = 0
        self._since: dict[str, tuple[object, float]] = {}

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> None:
        scene = state.scene
        area = Rect(SIDE, ABOVE, frame.area.width - 2 * SIDE, frame.area.height - ABOVE - BELOW)
        if state.helping:
            draw_help(frame, state, area)
        elif scene.bracket:
            draw_bracket(frame, state, scene.bracket, area)
        else:
            self._draw_table(frame, state, area, seconds)
        frame.next_layer()
        won_ago = self._age("winners", (scene.winners, scene.bracket is None), state.seconds)
        if scene.winners and len(scene.winners) == 1:
            draw_confetti(frame, (area.centre[0], ABOVE / 2), won_ago)
        margins.draw_heading(frame, state)
        margins.draw_status(frame, state)
        margins.draw_controls(frame, state)

    def _draw_table(self, frame: Frame, state: WindowState, area: Rect, seconds: float) -> None:
        scene, table = state.scene, state.layout
        column = area._replace(top=area.top + 6, width=_COLUMN, height=area.height - 6)
        panels = seats.panels(scene, column._replace(height=column.height - 100))
        if panels:
            area = area._replace(left=column.right + SIDE, width=area.width - _COLUMN - SIDE)
        area, tray = self._make_room_for_buttons(frame, state, area)
        table.follow(area.grown(-4), seconds)
        docks = {seat: (panel.right - 38, panel.centre[1]) for seat, panel in panels.items()}
        table.dock(docks or {0: (column.left + 30, column.top + 30)})

        self._squares.draw(frame, state, seconds)
        aloft = self._tiles.draw(frame, state, seconds)
        seats.draw_badges(frame, state, panels)
        seats.draw_keys(frame, state)
        seats.draw_buttons(frame, state, tray)
        if panels:
            margins.draw_tips(frame, state, column)
        self._cards.draw(frame, state, seconds)
        frame.next_layer()
        frame.add(*aloft)
        counted_ago = self._age("countdown", scene.countdown, state.seconds)
        if scene.countdown is not None:
            frame.next_layer()
            draw_countdown(frame, table, scene.countdown, counted_ago, area)

    def _make_room_for_buttons(self, frame: Frame, state: WindowState, area: Rect) -> tuple[Rect, Rect]:
        """The table's part of the area, and the buttons'. A pause takes the gestures away, but not their room."""
        if not state.scene.things:
            return area, area
        if state.scene.gestures:
            rows = len(seats.button_rows(frame, state, area.width))
            # In a race the cards must not shift about as buttons come and go.
            self._button_rows = max(rows, self._button_rows) if state.viewer.real_time else rows
        height = min(seats.rows_height(self._button_rows), area.height * 0.6)
        return area._replace(height=area.height - height), Rect(area.left, area.bottom - height, area.width, height)

    def _age(self, name: str, value: object, now: float) -> float:
        """For how many seconds something has had this value."""
        if name not in self._since or self._since[name][0] != value:
            self._since[name] = value, now
        return now - self._since[name][1]
