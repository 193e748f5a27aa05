"""Draws the start screen: the rows of the form, and the help for the one with the focus."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from playmat import ui
from playmat.scene import Scene
from playmat_terminal import styles
from playmat_terminal.canvas import Canvas, Key, Rect, Run, cut, runs_width, wrap
from playmat_terminal.heading import draw_title
from playmat_terminal.legends import Legend, draw_commands, for_commands
from playmat_terminal.styles import Ink

_WIDEST = 120
_LABEL_WIDTH, _VALUE_WIDTH = 29, 20
_HELP_ROWS = 3
_BAR_WIDTH = 30
_CHIP_INSET = 2
_MAIN = ("start", "rule.done")
_APART = (("button", "choice"), ("toggle", "button"), ("choice", "button"))
_TEXT_FIELD = Ink(styles.WHITE, (50, 55, 70))


class _Line(NamedTuple):
    row: ui.Row | None
    runs: Sequence[Run] = ()
    """The text of a line that goes with the row, such as its problem. It is empty for the row's own line."""
    chips: Sequence[ui.PlacedRow] = ()
    """Inline rows, side by side."""
    button_text: str = ""
    """This line's share of a button's label, with its brackets."""

    @property
    def is_advice(self) -> bool:
        return any(row and row.id.startswith("advice.") for row in (self.row, *(chip.row for chip in self.chips)))

    def has(self, row_id: str) -> bool:
        return any(row and row.id == row_id for row in (self.row, *(chip.row for chip in self.chips)))


class StartScreen:
    def __init__(self) -> None:
        self._first = self._first_in_form = 0
        self._editor_ids: list[str] = []
        """Those of the rule editor's buttons, or none while it is closed."""

    def draw(self, canvas: Canvas, controller: ui.Controller) -> None:
        menu = controller.menu
        assert menu
        sentence = menu.sentence_rows
        top = draw_title(canvas, "playmat", Scene(prompt=sentence[0].label if sentence else "Set up a game"))
        arrows = []
        if not menu.editing:
            arrows.append(Legend("←→↑↓" if menu.focused.inline else "↑↓", "Move"))
            if menu.focused.kind == "choice":
                arrows.append(Legend("←→", "Choose"))
        bottom = draw_commands(canvas, arrows + for_commands(controller))
        column = canvas.area.grown(-max(1, (canvas.area.width - _WIDEST) // 2), 0)
        area = column.between(top, bottom - 1 if sentence else bottom - _HELP_ROWS - 1)
        rows = menu.rows[1:] if sentence else menu.rows
        self._turn_page([row.id for row in rows if row.kind == "button"] if sentence else [])
        if sentence[1:]:
            # The sentence stays where it is while the list scrolls, unless it would leave the list too little room.
            fixed = list(_lines(controller, sentence[1:], area.width, spaced=True))
            if len(fixed) <= area.height // 2:
                _draw_lines(canvas, controller, fixed, area.between(area.y + 1, area.bottom))
                area, rows = area.between(area.y + len(fixed) + 1, area.bottom), rows[len(sentence) - 1 :]
                canvas.fill(area._replace(height=1), styles.FAINT, "─")
        self._draw_list(canvas, controller, list(_lines(controller, rows, area.width)), area)
        if not sentence and menu.focused.kind != "toggle":  # A rule's description stands under its row.
            for y, text in enumerate(wrap(menu.focused.help, area.width)[:_HELP_ROWS], area.bottom + 1):
                canvas.write(area.x, y, text)

    def _draw_list(self, canvas: Canvas, controller: ui.Controller, lines: Sequence[_Line], area: Rect) -> None:
        menu = controller.menu
        assert menu
        # A row that was clicked must stay under the mouse.
        is_clicked = (controller.selection.focus or "").rstrip("<>") == menu.focus
        own = [number for number, line in enumerate(lines) if line.has(menu.focus)]
        if is_clicked and not menu.focused.problem:
            own = own[:1]
        if menu.focus.startswith(("adviser.", "advice.")):
            # The whole answer is kept in view, as far as it fits under the focused button.
            own += [number for number, line in enumerate(lines) if line.is_advice and number > own[0]]
        self._scroll(own, len(lines), area.height - 1, margin=0 if is_clicked or area.height < 9 else 2)
        _draw_lines(canvas, controller, lines[self._first :], area.between(area.y + 1, area.bottom))
        canvas.fill(area.between(area.bottom, area.bottom + 1), styles.FAINT, "─")
        if self._first:
            _draw_more(canvas, area.right, area.y, "↑", "pageup")
        if self._first + area.height - 1 < len(lines):
            _draw_more(canvas, area.right, area.bottom, "↓", "pagedown")

    def _turn_page(self, editor_ids: list[str]) -> None:
        """Each list of the rule editor starts at its top, and the form comes back as it was left."""
        if editor_ids == self._editor_ids:
            return
        if not self._editor_ids:
            self._first_in_form = self._first
        self._editor_ids, self._first = editor_ids, 0 if editor_ids else self._first_in_form

    def _scroll(self, own: Sequence[int], total: int, rows: int, margin: int) -> None:
        """Scrolls just enough to show the focused row's `own` lines, and the lines next to them."""
        if own:
            self._first = min(max(self._first, own[-1] + 1 + margin - rows), own[0] - margin)
        self._first = max(0, min(self._first, total - rows))


def _lines(controller: ui.Controller, rows: Sequence[ui.Row], width: int, spaced: bool = False) -> Iterator[_Line]:
    """If it is `spaced`, an empty line follows each."""
    assert controller.menu
    before = None
    for line in controller.menu.lines(rows, width - _CHIP_INSET, 1, _chip_width):
        row = line[0].row
        if before and (row.kind == "heading" or row.id in _MAIN or (before.kind, row.kind) in _APART):
            yield _Line(None)
        if row.inline:
            yield _Line(None, chips=line)
        else:
            yield from _own_lines(row, width)
        for placed in line:
            for number, text in enumerate(wrap(placed.row.problem, width - 6)):
                yield _Line(placed.row, [(f"    {' ' if number else '✗'} {text}", styles.ALARM)])
        if spaced:
            yield _Line(None)
        before = row


def _own_lines(row: ui.Row, width: int) -> Iterator[_Line]:
    if row.kind == "note":
        yield from (_Line(row, [(f"    {text}", styles.PLAIN)]) for text in wrap(row.label, width - 4))
    elif row.kind == "button":
        first, *rest = wrap(row.label, width - 6 - 4 * row.indent) or [""]
        opening, closing = _brackets(row)
        texts = [opening + first, *(f"  {text}" for text in rest)]
        texts[-1] += closing
        yield from (_Line(row, button_text=text) for text in texts)
    else:
        yield _Line(row)
    if row.kind == "toggle":
        yield from (_Line(row, [(f"      {text}", Ink(styles.GREY))]) for text in wrap(row.help, width - 6))
    if row.progress is not None:
        done = round(_BAR_WIDTH * max(0, min(row.progress, 1)))
        yield _Line(row, [("    " + "█" * done, Ink(styles.MINT)), ("░" * (_BAR_WIDTH - done), styles.FAINT)])


def _draw_lines(canvas: Canvas, controller: ui.Controller, lines: Sequence[_Line], area: Rect) -> None:
    menu = controller.menu
    assert menu
    for y, line in enumerate(lines[: max(0, area.height)], area.y):
        rect = area._replace(y=y, height=1)
        for row, left, width in line.chips:
            _draw_chip(canvas, Rect(rect.x + _CHIP_INSET + left, y, width, 1), row, row.id == menu.focus)
            if row.id == menu.focus:
                canvas.write(rect.x, y, "▶", Ink(styles.GOLD))
        if line.runs:
            canvas.write_runs(rect, line.runs)
        elif line.row:
            _draw_row(canvas, rect, line.row, line.button_text, line.row.id == menu.focus, menu.editing)


def _brackets(row: ui.Row) -> tuple[str, str]:
    """A tick marks the button that is chosen, and takes no more room."""
    return "[✓" if row.value == "on" else "[ ", " ]"


def _chip_runs(row: ui.Row, has_focus: bool = False) -> list[Run]:
    if row.kind == "note":
        return [(row.label, styles.PLAIN)]
    if has_focus:
        ink = styles.CHOSEN
    elif row.value == "on":
        ink = styles.FITS._replace(marked=False)
    else:
        ink = styles.KEY._replace(bold=False)
    opening, closing = _brackets(row)
    note = f" · {row.help}" if row.help else ""
    quiet = Ink(styles.blend(ink.text, ink.ground, 0.3), ink.ground, marked=ink.marked)
    return [(opening + row.label, ink), (note, quiet), (closing, ink)]


def _chip_width(row: ui.Row) -> int:
    return runs_width(_chip_runs(row))


def _draw_chip(canvas: Canvas, rect: Rect, row: ui.Row, has_focus: bool) -> None:
    canvas.write_runs(rect, _chip_runs(row, has_focus))
    if row.kind == "button":
        canvas.claim(rect, row.id)


def _draw_row(canvas: Canvas, rect: Rect, row: ui.Row, button_text: str, has_focus: bool, is_editing: bool) -> None:
    if row.kind == "heading":
        canvas.write_runs(rect, [(row.label, styles.HEADING)])
        return
    ink = Ink(ground=styles.RAIL, bold=True) if has_focus else styles.PLAIN
    canvas.fill(rect, ink)
    canvas.claim(rect, row.id)
    is_first_line = not button_text.startswith(" ")
    x = (
        canvas.write(rect.x, rect.y, "▶ " if has_focus and is_first_line else "  ", ink._replace(text=styles.GOLD))
        + 4 * row.indent
    )
    if has_focus:
        control = styles.CHOSEN
    elif row.kind == "text":
        control = _TEXT_FIELD
    else:
        control = styles.KEY._replace(bold=False)
    if row.kind == "button":
        end = canvas.write(x, rect.y, button_text, control)
    elif row.kind == "toggle":
        tick = ("[✓]", ink._replace(text=styles.MINT, bold=True)) if row.value == "on" else ("[ ]", ink)
        canvas.write_runs(rect._replace(x=x, width=rect.right - x), [tick, (f" {row.label}", ink)])
        end = x + 4 + cell_len(row.label)
    else:
        label = cut(row.label, max(8, rect.right - x - _VALUE_WIDTH - 2))
        end = canvas.write(x, rect.y, label, ink) + 2
        stops = (rect.x + _LABEL_WIDTH, rect.x + _LABEL_WIDTH + _VALUE_WIDTH)
        x = next((stop for stop in stops if end <= stop <= rect.right - _VALUE_WIDTH), end)
        end = _draw_value(canvas, rect._replace(x=x, width=rect.right - x), row, control, has_focus and is_editing)
    start = max(end + 2, rect.x + _LABEL_WIDTH)
    if row.kind == "button" and cell_len(row.help) <= rect.right - start:
        canvas.write(start, rect.y, row.help, ink._replace(text=styles.GREY, bold=False))


def _draw_value(canvas: Canvas, rect: Rect, row: ui.Row, ink: Ink, is_editing: bool) -> int:
    """Returns the column after it."""
    longest = max(map(cell_len, (row.value, *row.choices)))
    field = rect._replace(width=min(rect.width, max(_VALUE_WIDTH, longest + 6)))
    canvas.fill(field, ink, "_" if row.kind == "text" and not canvas.colour else " ")
    if row.kind == "choice":
        canvas.write_runs(field.grown(-3, 0), [(row.value, ink)], centred=True)
        for x, arrow, suffix in ((field.x, " ◀ ", "<"), (field.right - 3, " ▶ ", ">")):
            canvas.write(x, field.y, arrow, ink)
            canvas.claim(Rect(x, field.y, 3, 1), row.id + suffix)
        return field.right
    text = row.value
    while is_editing and text and cell_len(text) > field.width - 3:
        text = text[1:]  # The end is where the typing is.
    if is_editing:
        text += "▏"
    canvas.write_runs(field.grown(-1, 0), [(text, ink)])
    return field.right


def _draw_more(canvas: Canvas, right: int, y: int, arrow: str, key: str) -> None:
    canvas.write(right - 8, y, f" {arrow} More ", styles.KEY)
    canvas.claim(Rect(right - 8, y, 8, 1), Key(key))
