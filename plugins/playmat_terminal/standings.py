"""Draws a league's table."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len

from playmat.scene import Standings
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, cut
from playmat_terminal.styles import Ink

_PLACE_WIDTH = 6


def draw_standings(canvas: Canvas, area: Rect, standings: Standings, scrolled: int) -> int:
    """Those who play next are always in sight. Returns how far it really is scrolled."""
    figures = [row[1:] for row in standings.rows]
    ranked = [(figures.index(row[1:]) + 1, row) for row in standings.rows]  # Equals share a place.
    others = [row for row in ranked if row[1][0] not in standings.current]
    room = max(0, area.height - 3 - (len(ranked) - len(others)))
    scrolled = max(0, min(scrolled, len(others) - room))
    shown = [row for row in ranked if row[1][0] in standings.current or row in others[scrolled : scrolled + room]]
    header = ("", *standings.columns)
    widths = [max(map(cell_len, cells)) + 2 for cells in zip(header, *standings.rows, strict=False)]
    widths[0] = max(6, min(max(widths[0], 16), area.width - _PLACE_WIDTH - sum(widths[1:]) - 1))
    width, down = _PLACE_WIDTH + sum(widths) + 1, 2 if 2 * len(ranked) + 8 <= area.height else 1
    row = Rect(max(0, area.middle[0] - width // 2), area.y + max(0, area.height - 3 - down * len(shown)) // 2, width, 1)
    canvas.centre(area.middle[0], row.y, cut(standings.title, area.width), styles.HEADING)
    _draw_row(canvas, row.moved(0, down), "", header, widths, styles.QUIET)
    for index, (place, cells) in enumerate(shown):
        plays_next = cells[0] in standings.current
        ground = styles.FELT if down == 1 and index % 2 else styles.RAIL
        ink = styles.CHOSEN if plays_next else Ink(ground=ground, bold=place == 1)
        marker = "▶" if plays_next else " "
        _draw_row(canvas, row.moved(0, down * (index + 1) + 1), f"{marker}{place:3}", cells, widths, ink)
    if len(shown) < len(ranked):
        canvas.centre(area.middle[0], area.bottom - 1, f"{len(ranked) - len(shown)} more: PgUp, PgDn", styles.QUIET)
    return scrolled


def _draw_row(canvas: Canvas, row: Rect, place: str, cells: Sequence[str], widths: Sequence[int], ink: Ink) -> None:
    canvas.fill(row, ink)
    canvas.write(row.x, row.y, place, ink)
    canvas.write(row.x + _PLACE_WIDTH, row.y, cut(cells[0], widths[0]), ink)
    right = row.x + _PLACE_WIDTH + widths[0]
    for cell, width in zip(cells[1:], widths[1:], strict=False):
        right += width
        canvas.write(right - cell_len(cell), row.y, cell, ink)
