"""The table as the people meet it: keys and clicks go in, and a canvas comes out. It knows no terminal."""

from __future__ import annotations

import attrs

import playmat
from playmat import ui
from playmat_terminal.canvas import Canvas, Key
from playmat_terminal.options import Options
from playmat_terminal.repeats import Taps
from playmat_terminal.screens import Screens

_ZOOMS = {"+": 1, "=": 1, "-": -1}
_SCROLLS = {"shift+left": (-8, 0), "shift+right": (8, 0), "shift+up": (0, -4), "shift+down": (0, 4)}


class Interface:
    """Every `now` is in milliseconds."""

    def __init__(self, host: playmat.Host, options: Options) -> None:
        self.controller = controller = ui.Controller(host, options.keys, options.patterns, options.sound)
        self._keyboard, self._mouse, self._taps = ui.Keyboard(controller), ui.Mouse(controller), Taps()
        self._screens = Screens(controller)
        self._canvas = Canvas(0, 0)
        self._drawn_from: tuple[object, ...] = ()
        self._inputs = 0

    def key(self, key: str, now: int) -> None:
        """Takes a key press: a character, or a name such as enter or shift+left."""
        self.controller.update(now)
        moves_the_view = (key in _ZOOMS or key in _SCROLLS) and key not in self.controller.things_by_key()
        for tap in self._taps.press(key, now, moves_the_view or self._keyboard.may_repeat(key)):
            self._tap(tap)

    def paste(self, text: str) -> None:
        """Types pasted text into the start screen. It never counts as key presses."""
        self._keyboard.type(text)

    def point(self, x: int, y: int) -> None:
        self._mouse.move(self._thing_at(x, y))

    def press(self, x: int, y: int) -> None:
        if isinstance(hit := self._canvas.hits.get((x, y)), Key):
            self._tap(hit.name)
        else:
            self._mouse.press(hit)

    def release(self, x: int, y: int, now: int) -> None:
        self.controller.update(now)
        self._mouse.release(self._thing_at(x, y))

    def turn(self) -> None:
        self._mouse.drag()
        self.controller.selection.turn(1)

    def wheel(self, notches: int) -> None:
        """Takes a turn of the wheel. Down is positive."""
        self._mouse.wheel(notches)
        if not (self.controller.selection.held or self.controller.page or self.controller.menu):
            self._tap("shift+down" if notches > 0 else "shift+up")

    def flush_input(self, now: int) -> None:
        """Acts on the keys and clicks that were held back. Call it before each tick."""
        self.controller.update(now)
        self._mouse.settle()
        for tap in self._taps.due(now):
            self._tap(tap)

    def draw(self, width: int, height: int, now: int, *, colour: bool = True, letters: bool = False) -> Canvas:
        """Returns the screen. It is the same object for as long as nothing has changed."""
        controller, selection = self.controller, self.controller.selection
        controller.update(now)
        drawn_from = (
            *(width, height, self._inputs, controller.scrolled, controller.patterns, controller.commands),
            *((menu.rows, menu.focus, menu.editing) if (menu := controller.menu) else ()),
            *(controller.message, *controller.refused, selection.gestures, selection.focus),
            *(selection.held and attrs.evolve(selection.held), *map(selection.favourite, controller.keys)),
        )
        if drawn_from != self._drawn_from or self._canvas.is_moving:
            self._drawn_from = drawn_from
            self._canvas = Canvas(width, height, colour=colour, letters=letters or controller.patterns)
            self._screens.draw(self._canvas, now)
        return self._canvas

    def _thing_at(self, x: int, y: int) -> str | None:
        hit = self._canvas.hits.get((x, y))
        return None if isinstance(hit, Key) else hit

    def _tap(self, key: str) -> None:
        self._inputs += 1
        is_meant = self._keyboard.press(key)
        if len(key) == 1 or key == "space":
            self.paste(" " if key == "space" else key)
        for board in self._screens.mat.boards:
            if key in _SCROLLS and not is_meant:
                board.view.scroll(*_SCROLLS[key])
                continue
            if key in _ZOOMS and not is_meant:
                board.view.zoom(_ZOOMS[key])
            board.follow(self.controller.selection.focus)
