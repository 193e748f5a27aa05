"""The help: the rules in force, then the keys and the mouse."""

from __future__ import annotations

from playmat import ui
from playmat.scene import Scene
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Key, wrap
from playmat_terminal.legends import for_commands
from playmat_terminal.margins import Legend, draw_heading, draw_legends
from playmat_terminal.styles import Ink

_SIGNS = (
    ("Signs", "× may not be lifted, + is a legal place, and • came from ○ just now."),
    ("View", "+ and - zoom. Shift and an arrow scrolls a large board."),
)


def draw_help(canvas: Canvas, controller: ui.Controller) -> None:
    viewer, signs = controller.viewer, _SIGNS if controller.selection.gestures.tiles else ()
    top = draw_heading(canvas, viewer.title, Scene(prompt="The rules in force"))
    width, rows = min(canvas.area.width - 2, 100), canvas.area.height - top - 2
    left, topics = (
        (canvas.area.width - width) // 2,
        [*viewer.rules_in_force(), ("", ""), *controller.how_to_play(), *signs],
    )
    indent = min(max(len(name) for name, _ in topics) + 2, width // 3)
    lines = [
        ("" if index else name, line)
        for name, text in topics
        for index, line in enumerate(wrap(text, width - indent) or [""])
    ]
    controller.scrolled = first = max(0, min(controller.scrolled, len(lines) - rows))
    for row, (name, line) in enumerate(lines[first : first + rows], top + 1):
        canvas.write(left, row, name[: indent - 1], Ink(styles.GOLD, bold=True))
        canvas.write(left + indent, row, line)
    more = [Legend("↑↓", "More", Key("down"))] if len(lines) > rows else []
    draw_legends(canvas, canvas.area.height - 1, [[*more, *for_commands(controller)]], styles.RAIL)
