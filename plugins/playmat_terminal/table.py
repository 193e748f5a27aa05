"""The table as the people meet it: keys and clicks go in, and a canvas comes out. It knows no terminal."""

from __future__ import annotations

import playmat
from playmat_terminal.canvas import Canvas, Key
from playmat_terminal.grip import STEPS, Grip
from playmat_terminal.help_page import draw_help
from playmat_terminal.keys import Keyboard, Taps, read_keys
from playmat_terminal.mouse import Mouse
from playmat_terminal.news import News
from playmat_terminal.offers import Offers
from playmat_terminal.options import Options
from playmat_terminal.picture import Picture

_ZOOMS = {"+": 1, "=": 1, "-": -1}
_TURNS = {"r": 1, "R": -1}
_TABS = {"tab": "right", "shift+tab": "left"}
_HELP_KEYS = ("?", "f1")


class Table:
    """Every `now` is in milliseconds."""

    def __init__(self, host: playmat.Host, options: Options) -> None:
        self._host, self._patterns = host, options.patterns
        self._leaving = False
        self._keyboard, self._taps = Keyboard(read_keys(options.keys)), Taps()
        self._grip = Grip(host)
        self._mouse = Mouse(host, self._grip)
        self._news = News(host, self._grip)
        self._picture = Picture(host, self._grip, self._news)
        self._help_row: int | None = None
        """How far the help is scrolled, while it is open."""
        self._canvas = Canvas(0, 0)
        self._drawn_from: tuple[object, ...] = ()
        self._inputs = 0

    def key(self, key: str, now: int) -> None:
        """A character, or a name such as enter or shift+left."""
        self._catch_up()
        for tap in self._taps.press(key, now, self._may_repeat(key)):
            self._tap(tap)

    def point(self, x: int, y: int) -> None:
        self._catch_up()
        self._mouse.move(self._thing_at(x, y))

    def press(self, x: int, y: int) -> None:
        self._catch_up()
        if isinstance(hit := self._canvas.hits.get((x, y)), Key):
            self._tap(hit.name)
        else:
            self._mouse.down(hit)

    def release(self, x: int, y: int, now: int) -> None:
        self._catch_up()
        self._mouse.up(self._thing_at(x, y), now)

    def turn(self) -> None:
        self._grip.rotate(1)

    def wheel(self, notches: int) -> None:
        """Down is positive."""
        if self._help_row is not None:
            self._help_row += notches
        elif self._grip.carry and self._grip.carry.turns:
            self._grip.rotate(notches)
        else:
            self._tap("shift+down" if notches > 0 else "shift+up")

    def let_pass(self, now: int) -> None:
        """Before each tick: act on the keys and clicks that were waiting."""
        self._catch_up()
        self._news.let_pass(now)
        self._mouse.settle(now)
        for tap in self._taps.due(now):
            self._tap(tap)
        self._grip.hand_in()

    def draw(self, width: int, height: int, now: int, *, colour: bool = True, letters: bool = False) -> Canvas:
        """The screen. It is the same object for as long as nothing has changed."""
        self._catch_up()
        grip, news = self._grip, self._news
        drawn_from = (
            *(width, height, self._inputs, self._help_row, self._host.controls, news.text, *news.refused),
            *(grip.offers, grip.cursor, grip.lifted, grip.turn, *map(grip.favourite, self._host.people)),
        )
        if drawn_from != self._drawn_from or self._picture.cards.sliding:
            self._drawn_from = drawn_from
            self._canvas = Canvas(width, height, colour=colour, letters=letters or self._patterns)
            if self._help_row is None:
                self._picture.draw(self._canvas, now)
            else:
                self._help_row = draw_help(self._canvas, self._host, grip.offers.scene, self._help_row)
        return self._canvas

    def _catch_up(self) -> None:
        host = self._host
        if (scene := host.scene()) is not self._grip.offers.scene:
            shares = self._keyboard.share_out([host.players[seat].name for seat in host.people])
            self._grip.offer(Offers(scene, dict(zip(host.people, shares, strict=True))))

    def _thing_at(self, x: int, y: int) -> str | None:
        hit = self._canvas.hits.get((x, y))
        return None if isinstance(hit, Key) else hit

    def _may_repeat(self, key: str) -> bool:
        moves_only = key.removeprefix("shift+") in STEPS or key in _TURNS or key in _ZOOMS
        return moves_only and key.lower() not in self._grip.offers.picks_by_key

    def _tap(self, key: str) -> None:
        self._inputs += 1
        grip, controls = self._grip, {control.key: control.name for control in self._host.controls}
        if self._leaving:
            self._tap_leaving(key)
        elif self._help_row is not None or key in _HELP_KEYS:
            self._tap_help(key)
        elif key == "f2":
            self._patterns = not self._patterns
        elif key == "escape" and grip.carry and not grip.is_dealt:
            grip.put_back()
        elif controls.get(key) == "quit" and self._host.people and self._host.stage != "over":
            self._leaving = True
            self._host.hold(self, "Press Esc again to leave, or any other key to stay")
        elif key in controls:
            self._host.control(controls[key])
        elif key.lower() in grip.offers.picks_by_key:
            grip.press(grip.offers.picks_by_key[key.lower()])
        elif seats := [seat for seat, own in grip.offers.pile_keys.items() if own == key.lower()]:
            grip.favour_next(seats[0])
        else:
            self._tap_board(key)

    def _tap_leaving(self, key: str) -> None:
        if key == "escape":
            self._host.control("quit")
        else:
            self._leaving = False
            self._host.hold(self, None)

    def _tap_help(self, key: str) -> None:
        if self._help_row is None:
            self._help_row = 0
        elif key in ("up", "down"):
            self._help_row += STEPS[key][1]
        elif key in (*_HELP_KEYS, "escape", "enter", "space"):
            self._help_row = None
        self._host.hold(self, None if self._help_row is None else "Reading the rules")

    def _tap_board(self, key: str) -> None:
        grip, board, places = self._grip, self._picture.board, self._canvas.places
        if key.startswith("shift+") and (step := STEPS.get(key.removeprefix("shift+"))):
            board.view.scroll(8 * step[0], 4 * step[1])
            return
        if key in STEPS or key in _TABS:
            grip.step(_TABS.get(key, key), places)
        elif key == "enter":
            grip.confirm(places)
        elif key in _TURNS:
            grip.rotate(_TURNS[key])
        elif key in _ZOOMS:
            board.view.zoom(_ZOOMS[key])
        board.follow(grip.cursor)
