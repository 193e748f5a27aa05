"""The start screen at a keyboard: which row has the focus, and what keys and clicks do to it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from pathlib import Path

from playmat.errors import PlaymatError
from playmat.live.host import Host
from playmat.support.text import printable
from playmat.ui.folds import folded
from playmat.ui.form import SetupForm
from playmat.ui.row_lines import PlacedRow, set_in_lines, stop_below
from playmat.ui.rows import Row

_STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8, "home": -999, "end": 999}
_TABS = {"shift+tab": -1, "tab": 1}
_SIDEWAYS = {"left": -1, "right": 1}
_LONGEST_TEXT = 200


class Menu:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.form = SetupForm(host.setup.plugins, host.setup, paces=host.paces)
        self._focus = "game"
        self._opened: set[str] = set()
        """The groups that are not folded."""
        self._typed: str | None = None
        self._replacing = False
        """The first character that is typed takes the place of what the row held."""
        self._failure: tuple[str, str] | None = None
        """The id of the button that has just failed, and why."""
        self._places: dict[str, tuple[int, float]] = {}
        """The line and the middle of each inline row, as it was last drawn."""
        self._line_numbers = itertools.count()

    @property
    def focus(self) -> str:
        """The id of the focused row. From an offer that has gone, it passes to the next, or back to the adviser."""
        if not self._focus.startswith("advice."):
            return self._focus
        adviser = self._focus.split(".")[1]
        offers = [row.id for row in self.form.rows if row.id.startswith(f"advice.{adviser}.offer.")]
        return self._focus if self._focus in offers else next(iter(offers), f"adviser.{adviser}")

    @focus.setter
    def focus(self, row_id: str) -> None:
        self._focus = row_id

    @property
    def editing(self) -> bool:
        return self._typed is not None

    @property
    def rows(self) -> list[Row]:
        def shown(row: Row) -> Row:
            if row.id == self.focus and self._typed is not None:
                return row._replace(value=self._typed)
            if self._failure and row.id == self._failure[0]:
                return row._replace(problem=self._failure[1])
            return row

        return list(map(shown, self._unfolded_rows))

    @property
    def focused(self) -> Row:
        return next((row for row in self._unfolded_rows if row.id == self.focus), self._last_button)

    @property
    def sentence_rows(self) -> list[Row]:
        """While a rule is being made, the first of the `rows`: a heading and the sentence. Keep them in view."""
        heading, *rest = self.form.rows
        return [heading, *itertools.takewhile(lambda row: row.inline, rest)] if heading.id == "rule.title" else []

    def lines(self, rows: Sequence[Row], room: int, gap: int, width_of: Callable[[Row], int]) -> list[list[PlacedRow]]:
        """Sets rows in lines for drawing. The arrow keys then go by these lines."""
        lines = set_in_lines(rows, room, gap, width_of)
        for line, number in zip(lines, self._line_numbers, strict=False):
            for row, left, width in line:
                if row.inline:
                    self._places[row.id] = number, left + width / 2
                else:
                    self._places.pop(row.id, None)
        return lines

    @property
    def _last_button(self) -> Row:
        return next(row for row in reversed(self.form.rows) if row.kind == "button")

    @property
    def _stops(self) -> list[str]:
        return [row.id for row in self._unfolded_rows if row.kind not in ("heading", "note")]

    @property
    def _unfolded_rows(self) -> list[Row]:
        return list(folded(self.form.rows, self._opened))

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything here."""
        row = self.focused
        if key in _STEPS:
            self.step(_STEPS[key])
        elif key in _TABS:
            self._step_in_order(_TABS[key])
        elif self._typed is not None:
            self._press_while_editing(key, self._typed)
        elif key in _SIDEWAYS and row.kind == "choice":
            self._cycle(row, _SIDEWAYS[key])
        elif key in _SIDEWAYS and row.inline:
            self._step_in_order(_SIDEWAYS[key])
        elif key == "space" or (key == "enter" and row.kind in ("text", "button")):
            self.click(row.id)
        elif key == "backspace" and row.kind == "text":
            self._typed = row.value[:-1]
        else:
            return False
        return True

    def type(self, text: str) -> None:
        """Typing on a text row begins to edit it."""
        text = printable(text) if text.isprintable() else ""
        if self._typed is None and self.focused.kind == "text" and text.strip():
            self._typed = ""
        if self._typed is not None and (text.strip() or not self._replacing):
            kept = "" if self._replacing else self._typed
            self._typed, self._replacing = (kept + text)[:_LONGEST_TEXT], False

    def step(self, rows: int, wrap: bool = True) -> None:
        self._finish_editing()
        stops = self._stops
        if stop := stop_below(self._places, stops, self.focused.id, rows):
            self.focus = stop
        elif wrap and abs(rows) == 1:
            self.focus = stops[0 if rows > 0 else -1]

    def click(self, thing: str) -> None:
        """`thing` is a row's id, with < or > after it for the arrows of a choice."""
        self._finish_editing()
        row = next((row for row in self._unfolded_rows if thing in (row.id, f"{row.id}<", f"{row.id}>")), None)
        if row is None or row.kind in ("heading", "note"):
            return
        self.focus, self._failure = row.id, None
        if row.kind == "button" and row.group:
            self._opened ^= {row.group}
        elif row.kind == "choice":
            self._cycle(row, -1 if thing == f"{row.id}<" else 1)
        elif row.kind == "toggle":
            self.form.set(row.id, "off" if row.value == "on" else "on")
        elif row.kind == "text":
            self._typed, self._replacing = row.value, True
        else:
            self._press_button(row.id)

    def _step_in_order(self, by: int) -> None:
        self._finish_editing()
        stops = self._stops
        self.focus = stops[(stops.index(self.focused.id) + by) % len(stops)]

    def _press_button(self, button: str) -> None:
        chosen = self.form.press(button)
        if button.startswith("rule."):
            self.focus = self.form.rule_focus
        try:
            if isinstance(chosen, Path):
                self._host.resume(chosen)
            elif chosen:
                self._host.start(chosen)
            elif button == "start":
                at_fault = next((row for row in self.form.rows if row.problem), self.focused)
                self._opened.add(at_fault.group)
                self.focus = at_fault.id
        except PlaymatError as error:
            self._failure = (button, printable(str(error)))

    def _cycle(self, row: Row, by: int) -> None:
        index = row.choices.index(row.value) + by if row.value in row.choices else 0
        self.form.set(row.id, row.choices[index % len(row.choices)])

    def _press_while_editing(self, key: str, typed: str) -> None:
        if key == "enter":
            self._finish_editing()
        elif key == "escape":
            self._typed, self._replacing = None, False
        elif key == "backspace":
            self._typed, self._replacing = typed[:-1], False
        elif key == "delete":
            self._typed, self._replacing = "", False
        elif key in ("left", "right"):
            self._replacing = False

    def _finish_editing(self) -> None:
        typed, self._typed, self._replacing = self._typed, None, False
        if typed is not None and typed != self.focused.value:
            self.form.set(self.focus, typed)
