"""Draws the players' names, with their teams, scores and locks, and whose turn it is."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len

from playmat.scene import Badge, Scene, Tile
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, Run, cut, wrap
from playmat_terminal.hexes import MEDIUM, draw_tile
from playmat_terminal.signs import colour_of
from playmat_terminal.styles import Ink
from playmat_terminal.things import ThingsByKind

_WAITING_TILE_ROWS = 3
_TEAM_WIDTH = 9


class Badges:
    """`letters` has a letter for each colour's name."""

    def __init__(self, canvas: Canvas, scene: Scene, names: Sequence[str], letters: dict[str, str]) -> None:
        self._canvas, self._scene, self._names, self._letters = canvas, scene, names, letters
        self._locks = {lock.seat: lock for lock in scene.locks}
        self._waiting = [tile for tile in ThingsByKind(scene).tiles if tile.cell is None]

    def column_width(self, badges: Sequence[Badge], most: int) -> int:
        widths = [13 if self._waiting else 9]
        for badge in badges:
            team_width = 0 if badge.side is None else _TEAM_WIDTH
            widths.append(cell_len(self._names[badge.seat]) + team_width + 2)
            widths.append(cell_len(f"██ {badge.text}") + 2)
        return min(most, max(widths))

    def draw_in(self, rect: Rect, badge: Badge) -> None:
        """Draws a badge in one row, or in several if the rectangle has them."""
        if rect.height > 1:
            lines = self._lines(badge, rect.width, rect.height)
            width = max(sum(cell_len(text) for text, _ in line) for line in lines)
            self._draw_lines(
                Rect(rect.right - width, rect.y + (rect.height - len(lines)) // 2, width, rect.height), lines
            )
            return
        details = [*self._team(badge), *self._lock(badge), *self._swatch(badge), (badge.text, styles.QUIET)]
        rest = [run for text, ink in details if text for run in ((" ", styles.PLAIN), (text, ink))]
        sign, name = self._name(badge, max(6, rect.width - 3 - sum(cell_len(text) for text, _ in rest)))
        runs = [name, (" ", styles.PLAIN), *rest]
        if sign[0].strip():
            runs.insert(0, sign)
        self._canvas.write_runs(rect, runs, centred=True)

    def draw_column(self, area: Rect, badges: Sequence[Badge]) -> None:
        """Draws a column of badges, each with the tiles that wait beside the board for its seat."""
        down = max(1, min(7, area.height // len(badges)))
        for index, badge in enumerate(badges):
            rect = area._replace(y=area.y + (area.height - down * len(badges) + 1) // 2 + index * down, height=down)
            tiles = [tile for tile in self._waiting if (tile.seat or 0) == badge.seat][:2]
            lines = self._lines(badge, rect.width, max(1, down - _WAITING_TILE_ROWS) if tiles else down)
            self._draw_lines(rect, lines)
            for number, tile in enumerate(tiles):
                self._draw_waiting((rect.x + 5 + number * MEDIUM.across, rect.y + len(lines) + 1), tile)

    def _draw_waiting(self, middle: tuple[int, int], tile: Tile) -> None:
        mark = next((mark for mark in self._scene.marks if mark.thing == tile.id), None)
        draw_tile(self._canvas, middle, MEDIUM, tile, self._letters, colour_of(mark) if mark else None)
        self._canvas.claim(MEDIUM.rect(middle), tile.id)

    def _draw_lines(self, rect: Rect, lines: list[list[Run]]) -> None:
        for row, line in enumerate(lines):
            self._canvas.write_runs(rect.moved(0, row), line)

    def _lines(self, badge: Badge, width: int, rows: int) -> list[list[Run]]:
        indent, swatch = ("  ", styles.PLAIN), self._swatch(badge)
        if swatch:
            swatch.append((" ", styles.PLAIN))
        first, *more = wrap(badge.text, width - 2 - sum(len(text) for text, _ in swatch)) or [""]
        score = [[indent, *swatch, (first, styles.PLAIN)], *([indent, (line, styles.PLAIN)] for line in more)]
        lock, team = ([[indent, run] for run in runs] for runs in (self._lock(badge), self._team(badge)))
        name = list(self._name(badge, width - 2))
        if team and rows < 1 + len(lock) + len(score) + len(team):
            name, team = [*self._name(badge, width - 2 - _TEAM_WIDTH), (" ", styles.PLAIN), *self._team(badge)], []
        return [name, *lock, *(score if first or swatch else ()), *team][:rows]

    def _name(self, badge: Badge, width: int) -> tuple[Run, Run]:
        scene, seat = self._scene, badge.seat
        if seat in (scene.winners or ()):
            sign, ink = "★", styles.HEADING
        elif seat == scene.turn:
            sign, ink = "▶", styles.HEADING
        else:
            sign, ink = " ", styles.STRONG
        if seat in self._locks:
            ink = styles.ALARM
        return (f"{sign} ", ink), (cut(self._names[seat], width), ink)

    def _swatch(self, badge: Badge) -> list[Run]:
        if not (colour := badge.colour):
            return []
        ink = Ink(styles.legible(colour.rgb, styles.FELT), bold=True)
        return [(self._letters[colour.name] if self._canvas.letters else "██", ink)]

    def _team(self, badge: Badge) -> list[Run]:
        if badge.side is None:
            return []
        ink = styles.on(styles.TEAMS[badge.side % len(styles.TEAMS)])._replace(marked=badge.side % 2 == 0)
        return [(f" Team {badge.side + 1} ", ink)]

    def _lock(self, badge: Badge) -> list[Run]:
        """The reason is in the line under the table, which has room for it."""
        if not (lock := self._locks.get(badge.seat)):
            return []
        return [(" wait " if lock.seconds is None else f" wait {lock.seconds} s ", styles.WRONG)]
