"""Draws what surrounds the table: the banner above it, and the notes and the keys below."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from playmat.scene import Scene
from playmat_terminal import styles
from playmat_terminal.canvas import Box, Canvas, Key, cut, wrap
from playmat_terminal.styles import Ink

_BAR = Ink(styles.WHITE, styles.RAIL)
_DIGITS = (
    "###  #  ### ### # # ### ### ### ### ###",
    "# # ##    #   # # # #   #     # # # # #",
    "# #  #  ###  ## ### ### ###   # ### ###",
    "# #  #  #     #   #   # # #   # # #   #",
    "### ### ### ###   # ### ###   # ### ###",
)


class Legend(NamedTuple):
    """A key as it is shown, what it does, and what a click on it lands on."""

    key: str
    label: str
    hit: str | Key | None = None
    pointed_at: bool = False

    @property
    def width(self) -> int:
        return cell_len(self.key) + cell_len(self.label) + 3


def draw_heading(canvas: Canvas, title: str, scene: Scene) -> int:
    """The banner, or else the title and the prompt. Returns the number of rows that it took."""
    width, middle = canvas.area.width, canvas.area.middle[0]
    banner = headline(scene)
    lines = wrap(banner or scene.prompt, width - 2)[: max(1, canvas.area.height // 4)] or [""]
    ink = _BAR if not banner else styles.FITS if scene.winners else styles.CHOSEN
    canvas.fill(Box(0, 0, width, len(lines)), ink)
    if not banner and cell_len(title) + 3 <= middle - cell_len(lines[0]) // 2:
        canvas.write(1, 0, title, _BAR._replace(text=styles.GREY, bold=True))
    for row, line in enumerate(lines):
        canvas.centre(middle, row, line, ink)
    return len(lines)


def headline(scene: Scene) -> str:
    return scene.banner or (f"Get ready: {scene.countdown}" if scene.countdown else "")


def draw_countdown(canvas: Canvas, area: Box, seconds: int) -> None:
    """A large digit on either side of the table, where there is room that hides nothing."""
    for x in (area.x + area.width // 12, area.right - area.width // 12 - 6):
        box = Box(x, area.middle[1] - 3, 6, 5)
        if seconds < 10 and not any(box.holds(*position) for position in canvas.hits):
            for row, line in enumerate(_DIGITS, box.y):
                text = line[4 * seconds :][:3].replace(" ", "  ").replace("#", "██")
                canvas.write(x, row, text, Ink(styles.GOLD))


def in_rows(legends: Sequence[Legend], width: int) -> list[list[Legend]]:
    rows: list[list[Legend]] = [[]]
    for legend in legends:
        if rows[-1] and sum(one.width + 1 for one in rows[-1]) + legend.width > width:
            rows.append([])
        rows[-1].append(legend)
    return rows


def draw_legends(canvas: Canvas, y: int, rows: Sequence[Sequence[Legend]], ground: styles.Rgb = styles.FELT) -> None:
    width = canvas.area.width
    for row, legends in enumerate(rows, y):
        canvas.fill(Box(0, row, width, 1), Ink(ground=ground))
        spare = width - sum(legend.width for legend in legends)
        gap = max(1, min(3, spare // (len(legends) + 1)))
        x = max(0, (spare - gap * (len(legends) - 1)) // 2)
        for legend in legends:
            if legend.hit:
                canvas.claim(Box(x, row, legend.width, 1), legend.hit)
            end = canvas.write(x, row, f" {legend.key} ", styles.KEY._replace(marked=True))
            ink = styles.CHOSEN if legend.pointed_at else Ink(ground=ground)
            x = canvas.write(end, row, cut(f" {legend.label}", width - end), ink) + gap
