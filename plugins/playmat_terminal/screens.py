"""Puts a whole screen together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import playmat
from playmat import ui
from playmat.scene import Scene
from playmat_terminal import legends, styles
from playmat_terminal.bracket import draw_bracket
from playmat_terminal.canvas import Canvas, Rect, Run, wrap_runs
from playmat_terminal.heading import Heading, draw_countdown, headline
from playmat_terminal.mat import Mat
from playmat_terminal.pages import draw_help, draw_ready
from playmat_terminal.standings import draw_standings
from playmat_terminal.start_screen import StartScreen

_MOST_STATUS_ROWS = 3
_HEIGHT_FOR_MORE_MOVES = 36


class Screens:
    def __init__(self, controller: ui.Controller) -> None:
        self._controller, self._viewer = controller, controller.viewer
        self._start_screen, self.mat = StartScreen(), Mat(controller)
        self._laid_out_for: tuple[object, ...] = ()
        self._games = 0
        self._rows: Counter[str] = Counter()
        """The most rows that each margin has needed in play. It keeps them, so that the table stays still."""
        self._viewer.bus.subscribe(playmat.GameStarted, self._count_game)

    def draw(self, canvas: Canvas, now: int) -> None:
        controller = self._controller
        if (key := (canvas.area, self._games, self._viewer.showing)) != self._laid_out_for:
            self._laid_out_for, self._rows, self.mat = key, Counter(), Mat(controller)
        if controller.menu:
            self._start_screen.draw(canvas, controller)
        elif controller.helping:
            draw_help(canvas, controller)
        elif controller.page:
            draw_ready(canvas, controller, self.mat, now)
        else:
            self._draw_game(canvas, controller.scene, now)

    def _count_game(self, event: playmat.GameStarted) -> None:
        self._games += 1

    def _draw_game(self, canvas: Canvas, scene: Scene, now: int) -> None:
        controller, screen = self._controller, canvas.area
        heading = Heading(canvas, self._viewer.title, scene)
        heading.draw(top := self._keep("heading", heading.rows))
        has_things = bool(scene.things) and not (scene.bracket or scene.standings)
        buttons = list(legends.for_buttons(controller))
        keys = [*legends.for_pieces(controller), *(buttons if has_things else ())]
        key_rows = legends.page_of(keys, screen.width, max(2, screen.height // 8), controller)
        commands_top = legends.draw_commands(canvas, legends.for_commands(controller))
        keys_top = screen.height - self._keep("keys", screen.height - commands_top + max(1, len(key_rows)))
        legends.draw_legends(canvas, screen.between(commands_top - len(key_rows), commands_top), key_rows)
        lasting, status = self._status(scene, screen.width)
        if not self._viewer.real_time:
            lasting += 1 if screen.height < _HEIGHT_FOR_MORE_MOVES else 2
        area = screen.between(top, keys_top - self._keep("status", max(1, lasting)))
        status += _latest_moves(scene.moves, screen.width, keys_top - area.bottom - len(status))
        with canvas.within(area):
            self._draw_middle(canvas, area, scene, [] if has_things else buttons, now)
        # A passing message that is too long covers keys for a moment. It never covers or moves the table.
        for y, line in enumerate(status, area.bottom):
            canvas.fill(row := screen.between(y, y + 1), styles.PLAIN)
            canvas.write_runs(row, line, centred=True)

    def _keep(self, margin: str, rows: int) -> int:
        if self._viewer.stage == "running" and not self._controller.leaving:
            self._rows[margin] = max(rows, self._rows[margin])
        return max(rows, self._rows[margin])

    def _draw_middle(
        self, canvas: Canvas, area: Rect, scene: Scene, buttons: Sequence[legends.Legend], now: int
    ) -> None:
        controller = self._controller
        if scene.standings:
            controller.scrolled = draw_standings(canvas, area, scene.standings, controller.scrolled)
        elif scene.bracket:
            draw_bracket(canvas, area, scene.bracket)
        elif (free := self.mat.draw(canvas, area, now)).height:
            rows = legends.page_of(buttons, free.width - 2, free.height, controller)
            if 2 * len(rows) <= free.height:
                rows = _double_spaced(rows)
            legends.draw_legends(canvas, free.moved(0, (free.height - len(rows)) // 2), rows)
        if scene.countdown:
            draw_countdown(canvas, area, scene.countdown)

    def _status(self, scene: Scene, width: int) -> tuple[int, list[list[Run]]]:
        """Returns the number of rows to keep free under the table, and the lines to show there."""
        message, names = self._controller.message, [player.name for player in self._viewer.players]
        notes = () if scene.bracket or scene.standings else scene.notes
        # The prompt is in the heading, unless a banner or a countdown has taken its place.
        prompt = scene.prompt if headline(scene) else ""
        lasting = [(text, styles.PLAIN) for text in (prompt, *notes) if text]
        runs = [(f"{names[lock.seat]}: {lock}", styles.ALARM) for lock in scene.locks]
        if message and any(lock.seat == message.seat and lock.reason in message.text for lock in scene.locks):
            message = None
        if message and message.kind != "event":
            runs.insert(0, (message.text, styles.ALARM if message.kind == "refusal" else styles.HEADING))
            runs += [(note, styles.PLAIN) for note in notes]  # One may be a clock.
        else:
            runs += [(message.text, styles.STRONG), *lasting] if message else lasting
        return min(len(wrap_runs(lasting, width)), _MOST_STATUS_ROWS), wrap_runs(runs, width)[:_MOST_STATUS_ROWS]


def _latest_moves(moves: Sequence[str], width: int, rows: int) -> list[list[Run]]:
    """Returns up to that many lines with as many moves as fit, the newest last."""
    if not moves or rows <= 0:
        return []
    runs = [(moves[-1], styles.PLAIN)]
    for move in reversed(moves[:-1]):
        more = [(move, styles.QUIET), *runs]
        if len(wrap_runs(more, width)) > rows:
            break
        runs = more
    return wrap_runs(runs, width)[:rows]


def _double_spaced(rows: legends.Rows) -> legends.Rows:
    spaced: legends.Rows = []
    for row in rows:
        spaced += [row, []]
    return spaced[:-1]
