"""Draws the players' names, with their scores and whose turn it is."""

from __future__ import annotations

from collections.abc import Sequence

from rich.cells import cell_len

from playmat.scene import Badge, Scene, Tile
from playmat_terminal import styles
from playmat_terminal.canvas import Box, Canvas, cut
from playmat_terminal.card_layout import CardLayout
from playmat_terminal.hexes import MEDIUM, draw_tile
from playmat_terminal.styles import Ink

PANEL_WIDTH = 17


def draw_beside_cards(canvas: Canvas, layout: CardLayout, scene: Scene, badge: Badge, name: str) -> None:
    name, text = f"{_sign(scene, badge)} {name}".strip(), f"  {badge.text}"
    if box := layout.name_box(badge.seat, badge.at or (0, 0), cell_len(name + text)):
        end = canvas.write(box.x, box.y, cut(name, max(4, box.width - cell_len(text))), _name_ink(scene, badge))
        canvas.write(end, box.y, cut(text, box.right - end), styles.QUIET)


def draw_panel(
    canvas: Canvas, area: Box, scene: Scene, badges: Sequence[Badge], names: Sequence[str], letters: dict[str, str]
) -> None:
    """A column of badges, each with the tiles that wait beside the board for its seat."""
    down = max(2, min(5, area.height // len(badges)))
    loose = [tile for tile in scene.things if isinstance(tile, Tile) and tile.cell is None]
    for index, badge in enumerate(badges):
        x, y = area.x + 2, area.y + (area.height - down * len(badges)) // 2 + index * down
        canvas.write(area.x, y, _sign(scene, badge), Ink(styles.GOLD, bold=True))
        canvas.write(x, y, cut(names[badge.seat], area.width - 2), _name_ink(scene, badge))
        end = x
        if colour := badge.colour:
            end = (
                canvas.write(x, y + 1, letters[colour.name] if canvas.letters else "██", Ink(colour.rgb, bold=True)) + 1
            )
        canvas.write(end, y + 1, cut(badge.text, area.right - end), styles.PLAIN)
        for number, tile in enumerate([tile for tile in loose if (tile.seat or 0) == badge.seat][:2]):
            middle = (x + 3 + number * MEDIUM.across, y + 3) if down == 5 else (area.right - 4, y + 1)
            draw_tile(canvas, middle, MEDIUM, tile, letters)
            canvas.claim(MEDIUM.box(middle), tile.id)


def _sign(scene: Scene, badge: Badge) -> str:
    return "★" if badge.seat in (scene.winners or ()) else "▶" if badge.seat == scene.turn else ""


def _name_ink(scene: Scene, badge: Badge) -> Ink:
    return Ink(styles.GOLD, bold=True) if _sign(scene, badge) else styles.STRONG
