"""What each key does."""

from __future__ import annotations

import math

from playmat.scene import Point
from playmat.ui.controller import TURN_KEY, Controller
from playmat.ui.menu import Menu

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "tab": (1, 0), "shift+tab": (-1, 0)}
_TURNS = {TURN_KEY: 1, TURN_KEY.upper(): -1}
_ALWAYS = {"f1": "help", "?": "help", "f2": "patterns", "f3": "sound", "pageup": "earlier", "pagedown": "later"}
_IN_HELP = {"escape": "help", "enter": "help", "space": "help", "up": "earlier", "down": "later"}
_SAME_ROW = 0.01
"""In table units: places that are closer than this in height lie in one row."""


class Keyboard:
    """The page has its own copy of the arrows and Enter. The scripts in tests/page hold the two together."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._selection = controller.selection
        self._was_in_menu = True
        """False after the key that opens the start screen, which must not be typed into it."""

    def press(self, key: str) -> bool:
        """Takes a character, or a name such as "enter" or "shift+tab". Returns whether it meant anything."""
        controller, selection = self._controller, self._selection
        controller.update()
        self._was_in_menu = controller.menu is not None
        commands = {button.key: button.id for button in controller.commands} | _ALWAYS
        things = controller.things_by_key()
        if controller.menu:
            return self._press_in_menu(controller.menu, key)
        if controller.asking:
            controller.command(commands[key] if commands.get(key) == controller.asking else "stay")
        elif controller.helping:
            if command := (_ALWAYS | _IN_HELP).get(key):
                controller.command(command)
        elif selection.held and selection.held.gesture.turns and key in _TURNS:
            selection.turn(_TURNS[key])
        elif key.lower() in commands:
            controller.command(commands[key.lower()])
        elif controller.page and key in ("up", "down"):
            controller.command(_IN_HELP[key])
        elif key.lower() in things:
            self._use(things[key.lower()])
        elif seats := [seat for seat, keys in controller.keys.items() if keys.pile == key.lower()]:
            selection.favour(seats[0])
        elif key in _STEPS:
            self._step(*_STEPS[key])
        elif key == "enter":
            self._confirm()
        else:
            return False
        return True

    def type(self, text: str) -> None:
        """Takes text as it was typed, for the start screen. Call it after `press`."""
        if self._controller.menu and self._was_in_menu:
            self._controller.menu.type(text)

    def may_repeat(self, key: str) -> bool:
        """Returns whether holding the key down should count again and again."""
        if (menu := self._controller.menu) and menu.editing:
            return key not in ("enter", "escape")
        return (key in _STEPS or key in _TURNS) and key.lower() not in self._controller.things_by_key()

    def _press_in_menu(self, menu: Menu, key: str) -> bool:
        if menu.press(key):
            self._controller.update()
            return True
        commands = {button.key: button.id for button in self._controller.commands} | {"f5": "start"}
        command = commands.get(key)
        if command:
            self._controller.command(command)
        return command is not None

    def _use(self, thing: str) -> None:
        """Does what the key of a card or a button does. A piece that it lifts is aimed too."""
        self._selection.use(thing)
        if self._selection.held and self._selection.held.piece == thing:
            self._step(1, 0)

    def _confirm(self) -> None:
        """Does what Enter does: puts down, lifts, plays or presses."""
        selection = self._selection
        if selection.held and selection.held.target:
            selection.focus = selection.held.piece
            selection.drop()
        elif selection.held or selection.focus not in self._stops():
            self._step(1, 0)
        elif selection.focus in selection.gestures.carries and not selection.is_quick(selection.focus):
            selection.lift(selection.focus)
            self._step(1, 0)
        elif selection.focus:
            selection.use(selection.focus)

    def _step(self, across: int, down: int) -> None:
        """Moves the focus. Left and right go in reading order; up and down go to the nearest stop in the next row."""
        selection = self._selection
        if not selection.held and selection.gestures.waiting and selection.focus not in self._stops():
            selection.lift(selection.gestures.waiting)
        stops = _in_reading_order(self._stops())
        if not stops:
            return
        held = selection.held
        here = held.target if held else selection.focus
        if here is None or here not in stops:
            stop = self._first_stop(stops)
        elif across:
            order = list(stops)
            stop = order[(order.index(here) + across) % len(order)]
        else:
            stop = _nearest_in_next_row(stops, here, down)
        selection.by_keys = True
        selection.focus = stop
        if held:
            held.point = None
            held.target = stop

    def _first_stop(self, stops: dict[str, Point]) -> str:
        """Returns the nearest target for a piece in hand, or else the first stop that is not known to be illegal."""
        gestures, held = self._selection.gestures, self._selection.held
        first = next(iter(stops))
        if held:
            home = gestures.places.get(held.piece, stops[first])
            return min(stops, key=lambda stop: round(math.dist(home, stops[stop]), 2))
        for stop in stops:
            gesture = gestures.of(stop)
            if gesture and gesture.hints != frozenset():
                return stop
        return first

    def _stops(self) -> dict[str, Point]:
        """Returns where the arrow keys can go. They skip secret choices, which the focus would give away."""
        selection, gestures = self._selection, self._selection.gestures
        if held := selection.held:
            allowed = held.gesture.hints or held.gesture.targets
            targets = [target for target in held.gesture.targets if target in allowed]
            return {target: gestures.places[target] for target in targets if target in gestures.places}
        # Waiting tiles and buttons have no place in the scene, so they make a row below it.
        below = max((y for _, y in gestures.places.values()), default=0) + 2
        picks = [pick for pick in gestures.carries | gestures.presses if not selection.is_private(gestures.of(pick))]
        return {pick: gestures.places.get(pick, (number, below)) for number, pick in enumerate(picks)}


def _in_reading_order(stops: dict[str, Point]) -> dict[str, Point]:
    def row_and_column(stop: str) -> Point:
        x, y = stops[stop]
        return round(y, 2), x

    return {stop: stops[stop] for stop in sorted(stops, key=row_and_column)}


def _nearest_in_next_row(stops: dict[str, Point], here: str, down: int) -> str:
    """A tie goes right on the way down and left on the way up, so that one undoes the other."""
    from_x, from_y = stops[here]

    def remoteness(stop: str) -> tuple[float, float, float]:
        x, y = stops[stop]
        return round(abs(y - from_y), 2), round(abs(x - from_x), 2), -down * x

    ahead = [stop for stop, (_, y) in stops.items() if (y - from_y) * down > _SAME_ROW]
    return min(ahead, key=remoteness, default=here)
