"""The keys that are worth showing just now, each with what it does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from playmat import ui
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Key, Rect, cut
from playmat_terminal.signs import is_pointed_at
from playmat_terminal.styles import Ink


class Legend(NamedTuple):
    """A key as it is shown, what it does, and what a click on it lands on."""

    key: str
    label: str
    hit: str | Key | None = None
    pointed_at: bool = False
    disabled: bool = False

    @property
    def width(self) -> int:
        return cell_len(f"{self.key} {self.label}")


Rows = list[list[Legend]]


def for_commands(controller: ui.Controller) -> list[Legend]:
    """Patterns are left to the help, for want of room."""
    shown = [command for command in controller.commands if command.id != "patterns" or controller.helping]
    return [Legend(ui.key_label(command.key), command.label, command.id) for command in shown]


def for_pieces(controller: ui.Controller) -> Iterator[Legend]:
    if controller.scene.arrange and not controller.selection.held:
        yield Legend("Drag", "Lay out the tiles")
    keys_in_play = controller.keys if controller.viewer.stage == "running" else {}
    for seat, keys in keys_in_play.items():
        if keys.pile and controller.selection.favourite(seat):
            name = cut(controller.viewer.players[seat].name, 10)
            label = f"{name}: pile" if len(controller.keys) > 1 else "Other pile when both fit"
            yield Legend(ui.key_label(keys.pile), label, Key(keys.pile))
    for tip in controller.tips():
        yield Legend(ui.key_label(tip.key), tip.label, None if tip.key == "arrows" else Key(tip.key))


def for_buttons(controller: ui.Controller) -> Iterator[Legend]:
    for button in controller.buttons:
        pointed_at = button.id == controller.selection.focus and (
            button.id not in controller.selection.gestures.buttons or is_pointed_at(button.id, controller.selection)
        )
        yield Legend(ui.key_label(button.key) or "·", button.label, button.id, pointed_at, button.disabled)


def in_rows(legends: Sequence[Legend], width: int) -> Rows:
    rows: Rows = []
    for legend in legends:
        if not rows or sum(placed.width + 2 for placed in rows[-1]) + legend.width > width:
            rows.append([])
        rows[-1].append(legend)
    return rows


def page_of(legends: Sequence[Legend], width: int, most: int, controller: ui.Controller) -> Rows:
    """Returns at most `most` rows: the page with the cursor, or the one that the people have turned to."""
    if len(rows := in_rows(legends, width)) <= most:
        return rows
    rows = in_rows(legends, width - len("PgDn More 99/99  "))
    pages = [rows[start : start + most] for start in range(0, len(rows), most)]
    focused = [number for number, page in enumerate(pages) if any(legend.pointed_at for row in page for legend in row)]
    if focused and controller.selection.by_keys:
        controller.scrolled = focused[0]
    number = controller.scrolled % len(pages)
    pages[number][-1].append(Legend("PgDn", f"More {number + 1}/{len(pages)}", "later"))
    return pages[number]


def draw_legends(canvas: Canvas, area: Rect, rows: Rows, ground: styles.Rgb = styles.FELT) -> None:
    """Draws the rows from the top of the area down. Keys are padded where there is room."""
    for y, legends in enumerate(rows, area.y):
        canvas.fill(area._replace(y=y, height=1), Ink(ground=ground))
        spare = area.width - sum(legend.width for legend in legends)
        pad = " " if spare >= 3 * len(legends) else ""
        spare -= 2 * len(pad) * len(legends)
        gap = max(2 - len(pad), min(3, spare // (len(legends) + 1)))
        x = area.x + max(0, (spare - gap * (len(legends) - 1)) // 2)
        for legend in legends:
            rect = Rect(x, y, min(legend.width + 2 * len(pad), area.right - x), 1)
            if legend.hit:
                canvas.claim(rect, legend.hit)
            label_ink = styles.CHOSEN if legend.pointed_at else Ink(ground=ground)
            key = f"{pad}{legend.key}{pad}", styles.KEY._replace(marked=True)
            if legend.disabled:
                label_ink = styles.QUIET._replace(ground=ground, marked=legend.pointed_at)
                key = key[0], label_ink
            canvas.write_runs(rect, [key, (f" {legend.label}", label_ink)])
            x = rect.right + gap


def draw_commands(canvas: Canvas, legends: Sequence[Legend]) -> int:
    """Draws the commands along the bottom of the screen. Returns their top row."""
    rows = in_rows(legends, canvas.area.width)
    evener = in_rows(legends, canvas.area.width * 3 // 4)
    rows = evener if len(evener) == len(rows) else rows
    top = canvas.area.height - len(rows)
    draw_legends(canvas, canvas.area.between(top, canvas.area.height), rows, styles.RAIL)
    return top
