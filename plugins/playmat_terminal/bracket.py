"""Draws a bracket: as a tree if that fits, else as a list around the pairing that plays next."""

from __future__ import annotations

from rich.cells import cell_len

from playmat.scene import Bracket, Pairing
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Rect, cut
from playmat_terminal.styles import Ink

_LINK = 4


def draw_bracket(canvas: Canvas, area: Rect, bracket: Bracket) -> None:
    rounds = bracket.rounds
    is_tree = all(len(pairings) == 2 ** (len(rounds) - 1 - number) for number, pairings in enumerate(rounds))
    if rounds and is_tree and 2 * len(rounds[0]) < area.height and 16 * len(rounds) <= area.width:
        _draw_tree(canvas, area, bracket)
        return
    lines = [cut(line.replace(" -> ", " → "), area.width - 2) for line in bracket.lines(area.height)]
    left = area.middle[0] - max(map(cell_len, lines), default=0) // 2
    for row, line in enumerate(lines, area.y):
        ink = {">": styles.CHOSEN, " ": styles.PLAIN}.get(line[:1], styles.STRONG)
        canvas.write(left, row, f"▶{line[1:]}" if ink is styles.CHOSEN else line, ink)


def _draw_tree(canvas: Canvas, area: Rect, bracket: Bracket) -> None:
    rounds = bracket.rounds
    across, down = min(26, area.width // len(rounds)), min(4, (area.height - 1) // len(rounds[0]))
    left = area.middle[0] - (across * len(rounds) - _LINK) // 2
    top = area.y + (area.height - 1 - down * len(rounds[0])) // 2

    def row_of(number: int, index: int) -> int:
        return top + (2 * index + 1) * (down << number) // 2

    for number, pairings in enumerate(rounds):
        x = left + number * across
        canvas.write(x, top, cut(bracket.titles[number], across - 1), styles.QUIET)
        for index, pairing in enumerate(pairings):
            rect = Rect(x, row_of(number, index), across - _LINK, 2)
            _draw_pairing(canvas, rect, pairing, (number, index) == bracket.current, roomy=down > 2 or number > 0)
            if number:
                _draw_link(canvas, x - _LINK, row_of(number - 1, 2 * index), row_of(number - 1, 2 * index + 1) + 1)


def _draw_pairing(canvas: Canvas, rect: Rect, pairing: Pairing, current: bool, roomy: bool) -> None:
    bye = len(pairing.names) == 1
    for row, name in enumerate((*pairing.names, "(bye)")[:2]):
        won = name is not None and name == pairing.winner
        if current:
            ink = styles.CHOSEN
        elif won:
            ink = Ink(styles.MINT, styles.RAIL, bold=True)
        elif pairing.winner or not name:
            ink = Ink(styles.GREY, styles.RAIL)
        else:
            ink = Ink(styles.WHITE, styles.RAIL)
        canvas.fill(Rect(rect.x, rect.y + row, rect.width, 1), ink)
        canvas.write(rect.x, rect.y + row, ("✓" if won else "┌└"[row]) + cut(name or "?", rect.width - 4), ink)
        if not bye and (current or any(pairing.wins)):
            canvas.write(rect.right - 3, rect.y + row, f"{pairing.wins[row]:2}", ink)
    if pairing.note and roomy:
        canvas.write(rect.x + 1, rect.bottom, cut(pairing.note, rect.width - 1), styles.QUIET)


def _draw_link(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    pieces = {(top + bottom) // 2: " ├──", bottom: "─╯", top: "─╮"}
    for row in range(top, bottom + 1):
        canvas.write(x, row, pieces.get(row, " │"), styles.FAINT)
