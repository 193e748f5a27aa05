"""The help: the rules in force, then the keys and the mouse."""

from __future__ import annotations

import playmat
from playmat.scene import Hand, Scene, Tile
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Key, wrap
from playmat_terminal.margins import Legend, draw_heading, draw_legends
from playmat_terminal.styles import Ink

_CARDS = (
    ("Cards", "Press the key under a card, or click it, to play it where it fits. Drag it to name the pile."),
    ("Piles", "When several fit, a card goes to the one marked ▴ with your key. That key, or a click, moves the mark."),
)
_TILES = (
    ("Lift", "Click or drag a tile, or use the arrows and Enter. × may not be lifted. • came from ○ just now."),
    ("Aim", "+ is a legal place. Point at one to see what would happen; click or Enter puts the tile down."),
    ("Turn", "R, the wheel or the right button turns a lifted tile, and Shift+R turns it back."),
    ("Clicks", "A double click on a tile undoes, and a triple click resets."),
    ("View", "+ and - zoom. Shift and an arrow scrolls a large board. F2 marks colours with letters."),
)
_OTHERS = (("Play", "Click, or choose with the arrows and press Enter."),)


def draw_help(canvas: Canvas, host: playmat.Host, scene: Scene, scrolled: int) -> int:
    """Returns how far it could really be scrolled."""
    top = draw_heading(canvas, host.title, Scene(prompt="The rules in force"))
    width, rows = min(canvas.area.width - 2, 100), canvas.area.height - top - 2
    left, topics = (canvas.area.width - width) // 2, [*host.rules_in_force(), ("", ""), *_handling(scene)]
    indent = min(max(len(name) for name, _ in topics) + 2, width // 3)
    lines = [
        ("" if index else name, line)
        for name, text in topics
        for index, line in enumerate(wrap(text, width - indent) or [""])
    ]
    scrolled = max(0, min(scrolled, len(lines) - rows))
    for row, (name, line) in enumerate(lines[scrolled : scrolled + rows], top + 1):
        canvas.write(left, row, name[: indent - 1], Ink(styles.GOLD, bold=True))
        canvas.write(left + indent, row, line)
    more = [Legend("↑↓", "More", Key("down"))] if len(lines) > rows else []
    draw_legends(canvas, canvas.area.height - 1, [[*more, Legend("Esc", "Close", Key("escape"))]], styles.RAIL)
    return scrolled


def _handling(scene: Scene) -> tuple[tuple[str, str], ...]:
    kinds = {type(thing) for thing in scene.things}
    return (_CARDS if Hand in kinds else ()) + (_TILES if Tile in kinds else ()) or _OTHERS
