"""Sets a form's rows in lines, with the inline ones side by side, and finds the row above or below another."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from playmat.ui.rows import Row


class PlacedRow(NamedTuple):
    row: Row
    left: int
    width: int


def set_in_lines(rows: Iterable[Row], room: int, gap: int, width_of: Callable[[Row], int]) -> list[list[PlacedRow]]:
    """An inline row that is too wide for a line becomes an ordinary one, whose text a renderer wraps."""
    lines: list[list[PlacedRow]] = []
    left = room
    for row in rows:
        if not row.inline or (width := width_of(row)) > room:
            lines.append([PlacedRow(row._replace(inline=False), 0, room)])
            left = room + 1
            continue
        if not lines or left + width > room:
            lines.append([])
            left = 0
        lines[-1].append(PlacedRow(row, left, width))
        left += width + gap
    return lines


def stop_below(places: dict[str, tuple[int, float]], stops: Sequence[str], start: str, by: int) -> str | None:
    """Returns the stop that is `by` lines below `start`, or as far as there are lines. `None` means that there is none.

    `places` has the line and the middle of each inline row. Any other row has a line to itself.
    """
    lines: dict[int | str, list[str]] = {}
    for stop in stops:
        lines.setdefault(places[stop][0] if stop in places else stop, []).append(stop)
    in_order = list(lines.values())
    here = next(number for number, line in enumerate(in_order) if start in line)
    there = max(0, min(here + by, len(in_order) - 1))
    if there == here:
        return None
    if start not in places or len(in_order[there]) == 1:
        return in_order[there][0]
    return min(in_order[there], key=lambda stop: abs(places[stop][1] - places[start][1]))
