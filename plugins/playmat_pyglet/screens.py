"""Lays out the window, and chooses what it shows: the start screen, the rules, a series or the table."""

from __future__ import annotations

from collections.abc import Sequence

import playmat
from playmat.scene import Scene
from playmat_pyglet import buttons, margins, seats, theme
from playmat_pyglet.bracket import draw_bracket
from playmat_pyglet.effects import draw_confetti, draw_countdown
from playmat_pyglet.fonts import TextStyle
from playmat_pyglet.frame import Frame
from playmat_pyglet.geometry import Rect
from playmat_pyglet.invitation import draw_invitation
from playmat_pyglet.margins import ABOVE, SIDE, STATUS_HEIGHT
from playmat_pyglet.mat import Mat
from playmat_pyglet.page import draw_page
from playmat_pyglet.standings import draw_standings
from playmat_pyglet.start_screen import StartScreen
from playmat_pyglet.state import WindowState

_QR_CODE, _READY_SEATS, _WIDE_EXAMPLE = 208, 66, 170


class Screens:
    """It remembers the last frame. Each game gets a new one, and so does each of its screens."""

    def __init__(self) -> None:
        self._mat, self.start_screen = Mat(), StartScreen()
        self._command_rows = 0
        self._since: dict[str, tuple[object, float]] = {}

    def draw(self, frame: Frame, state: WindowState, seconds: float) -> None:
        scene = state.scene
        area = Rect(SIDE, ABOVE, frame.area.width - 2 * SIDE, frame.area.height - ABOVE - 8)
        commands = buttons.in_even_rows(frame, state.commands, area.width + SIDE)
        # The table must not shift about as commands come and go.
        self._command_rows = max(len(commands), self._command_rows)
        area, foot = area.split_off_bottom(self._command_rows * buttons.ROW_PITCH)
        area, status = area.split_off_bottom(8 if state.menu else STATUS_HEIGHT)
        if scene.invitation:
            area, column = area.split_off_right(_QR_CODE, SIDE)
            draw_invitation(frame, scene.invitation, column)
        if state.menu:
            sentence = state.menu.sentence_rows
            title = sentence[0].label if sentence else "What shall we play?"
            frame.write(title, TextStyle.TITLE, (SIDE, ABOVE / 2))
            frame.write("playmat", TextStyle.STRONG, (frame.area.right - SIDE, ABOVE / 2), theme.QUIET, anchor=1)
            self.start_screen.draw(frame, state, state.menu.rows, state.menu.focus, area)
        else:
            prompt, notes = self._draw_match(frame, state, area, seconds)
            self._draw_effects(frame, state, area)
            margins.draw_heading(frame, state)
            margins.draw_status(frame, state, status, prompt, notes)
        buttons.draw_rows(frame, state, commands, foot)

    def _draw_match(self, frame: Frame, state: WindowState, area: Rect, seconds: float) -> tuple[str, Sequence[str]]:
        """Returns the prompt and the notes that are left for the status row."""
        scene, page = state.scene, state.page
        if page is not None and state.helping:
            draw_page(frame, state, page, area)
            return "", ()
        if page is not None:
            self._draw_ready(frame, state, page, area, seconds)
            return _ready_prompt(state.viewer), ()
        if scene.standings:
            draw_standings(frame, state, scene.standings, area)
        elif scene.bracket:
            draw_bracket(frame, state, scene.bracket, area)
        else:
            return scene.prompt, self._mat.draw(frame, state, area, seconds)
        return scene.prompt, scene.notes

    def _draw_ready(
        self, frame: Frame, state: WindowState, page: Sequence[tuple[str, str]], area: Rect, seconds: float
    ) -> None:
        area, strip = area.split_off_bottom(_READY_SEATS)
        badge_rects = seats.along_row(state.scene, strip._replace(top=strip.top + 14, height=strip.height - 14))
        if state.scene.things:
            is_wide = state.layout.aspect > 3
            area, example = (
                area.split_off_bottom(_WIDE_EXAMPLE) if is_wide else area.split_off_right(area.width * 0.46, SIDE)
            )
            draw_page(frame, state, page, area)
            self._mat.draw_example(frame, state, example, badge_rects, seconds)
        else:
            draw_page(frame, state, page, Rect.around(area.centre, min(area.width, 720), area.height))
            seats.draw_badges(frame, state, badge_rects)

    def _draw_effects(self, frame: Frame, state: WindowState, area: Rect) -> None:
        scene = state.scene
        frame.next_layer()
        counted_ago = self._age("countdown", scene.countdown, state.seconds)
        if scene.countdown is not None and state.shows_table:
            draw_countdown(frame, state.layout, scene.countdown, counted_ago, area)
        won_ago = self._age("winners", (scene.winners, scene.bracket, scene.standings), state.seconds)
        if _is_a_win(scene):
            draw_confetti(frame, (area.centre[0], ABOVE / 2), won_ago)

    def _age(self, name: str, value: object, now: float) -> float:
        """Returns for how many seconds something has had this value."""
        if name not in self._since or self._since[name][0] != value:
            self._since[name] = value, now
        return now - self._since[name][1]


def _ready_prompt(viewer: playmat.Viewer) -> str:
    """Asks the people at this window to get ready. Once they are, the scene's banner names those who are not."""
    is_awaited = any(viewer.players[seat].name in viewer.waiting.who for seat in viewer.people)
    return "Press Enter when you are ready" if is_awaited else ""


def _is_a_win(scene: Scene) -> bool:
    """Returns whether one player or one team has won. A tie is not a win."""
    sides = {badge.seat: badge.side for badge in scene.badges if badge.side is not None}
    return len({sides.get(seat, -1 - seat) for seat in scene.winners or ()}) == 1
