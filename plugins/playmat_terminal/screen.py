"""The table as the people meet it: keys and clicks go in, and a canvas comes out. It knows no terminal."""

from __future__ import annotations

import attrs

import playmat
from playmat import ui
from playmat_terminal.canvas import Canvas, Key
from playmat_terminal.help_page import draw_help
from playmat_terminal.options import Options
from playmat_terminal.picture import Picture
from playmat_terminal.repeats import Taps

_ZOOMS = {"+": 1, "=": 1, "-": -1}
_SCROLLS = {"shift+left": (-8, 0), "shift+right": (8, 0), "shift+up": (0, -4), "shift+down": (0, 4)}


class Screen:
    """Every `now` is in milliseconds."""

    def __init__(self, host: playmat.Host, options: Options) -> None:
        self.controller = controller = ui.Controller(host, options.keys, options.patterns)
        self._keyboard, self._mouse, self._taps = ui.Keyboard(controller), ui.Mouse(controller), Taps()
        self._picture = Picture(controller)
        self._canvas = Canvas(0, 0)
        self._drawn_from: tuple[object, ...] = ()
        self._inputs = 0

    def key(self, key: str, now: int) -> None:
        """A character, or a name such as enter or shift+left."""
        self.controller.update(now)
        moves_the_view = (key in _ZOOMS or key in _SCROLLS) and key not in self.controller.things_by_key()
        for tap in self._taps.press(key, now, moves_the_view or self._keyboard.may_repeat(key)):
            self._tap(tap)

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
        """Down is positive."""
        self._mouse.wheel(notches)
        if not (self.controller.selection.held or self.controller.helping):
            self._tap("shift+down" if notches > 0 else "shift+up")

    def let_pass(self, now: int) -> None:
        """Before each tick: act on the keys and clicks that were waiting."""
        self.controller.update(now)
        self._mouse.settle()
        for tap in self._taps.due(now):
            self._tap(tap)

    def draw(self, width: int, height: int, now: int, *, colour: bool = True, letters: bool = False) -> Canvas:
        """The screen. It is the same object for as long as nothing has changed."""
        controller, selection = self.controller, self.controller.selection
        controller.update(now)
        drawn_from = (
            *(width, height, self._inputs, controller.scrolled, controller.patterns, controller.commands),
            *(controller.message, *controller.refused, selection.gestures, selection.focus),
            *(selection.held and attrs.evolve(selection.held), *map(selection.favourite, controller.keys)),
        )
        if drawn_from != self._drawn_from or self._picture.cards.sliding:
            self._drawn_from = drawn_from
            self._canvas = Canvas(width, height, colour=colour, letters=letters or controller.patterns)
            if controller.helping:
                draw_help(self._canvas, controller)
            else:
                self._picture.draw(self._canvas, now)
        return self._canvas

    def _thing_at(self, x: int, y: int) -> str | None:
        hit = self._canvas.hits.get((x, y))
        return None if isinstance(hit, Key) else hit

    def _tap(self, key: str) -> None:
        self._inputs += 1
        board = self._picture.board
        if self._keyboard.press(key):
            board.follow(self.controller.selection.focus)
        elif key in _SCROLLS:
            board.view.scroll(*_SCROLLS[key])
        elif key in _ZOOMS:
            board.view.zoom(_ZOOMS[key])
            board.follow(self.controller.selection.focus)
