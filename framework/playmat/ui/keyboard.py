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


class Keyboard:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._selection = controller, controller.selection
        self._was_in_menu = True
        """False after the key that opens the start screen, which must not be typed into it."""

    def press(self, key: str) -> bool:
        """A character, or a name such as "enter" or "shift+tab". Returns whether it meant anything."""
        controller, selection = self._controller, self._selection
        controller.update()
        self._was_in_menu = controller.menu is not None
        commands = {one.key: one.id for one in controller.commands} | _ALWAYS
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
        """Text as it was typed, for the start screen. Call it after `press`."""
        if self._controller.menu and self._was_in_menu:
            self._controller.menu.type(text)

    def may_repeat(self, key: str) -> bool:
        """Whether holding the key down should count again and again."""
        if (menu := self._controller.menu) and menu.editing:
            return key not in ("enter", "escape")
        return (key in _STEPS or key in _TURNS) and key.lower() not in self._controller.things_by_key()

    def _press_in_menu(self, menu: Menu, key: str) -> bool:
        if menu.press(key):
            self._controller.update()
            return True
        command = ({one.key: one.id for one in self._controller.commands} | {"f5": "start"}).get(key)
        if command:
            self._controller.command(command)
        return command is not None

    def _use(self, thing: str) -> None:
        self._selection.use(thing)
        if self._selection.held and self._selection.held.piece == thing:
            self._step(1, 0)

    def _confirm(self) -> None:
        selection = self._selection
        if selection.held and selection.held.target:
            selection.focus = selection.held.piece
            selection.drop()
        elif selection.held or selection.focus not in self._stops():
            self._step(1, 0)
        elif selection.focus in selection.gestures.carries:
            selection.lift(selection.focus)
            self._step(1, 0)
        elif selection.focus:
            selection.use(selection.focus)

    def _step(self, across: int, down: int) -> None:
        """Left and right go through the stops as one reads; up and down go to the nearest in the next row."""
        selection, stops = self._selection, self._stops()
        if not selection.held and selection.focus not in stops and selection.gestures.waiting:
            selection.lift(selection.gestures.waiting)
            stops = self._stops()
        held, order = selection.held, sorted(stops, key=lambda stop: (round(stops[stop][1], 2), stops[stop][0]))
        if not order:
            return
        here = held.target if held else selection.focus
        if here is None or here not in stops:
            stop = self._first_stop(order, stops)
        elif across:
            stop = order[(order.index(here) + across) % len(order)]
        else:
            x, y = stops[here]
            ahead = [one for one in order if (stops[one][1] - y) * down > 0.01]
            # A tie goes right on the way down and left on the way up, so that one undoes the other.
            stop = min(
                ahead,
                key=lambda one: (round(abs(stops[one][1] - y), 2), abs(stops[one][0] - x), -down * stops[one][0]),
                default=here,
            )
        selection.by_keys, selection.focus = True, stop
        if held:
            held.point, held.target = None, stop

    def _first_stop(self, order: list[str], stops: dict[str, Point]) -> str:
        """The nearest target for a piece in hand; otherwise the first thing that is not known to be illegal."""
        gestures, held = self._selection.gestures, self._selection.held
        if held:
            start = gestures.places.get(held.piece, stops[order[0]])
            return min(order, key=lambda stop: math.dist(start, stops[stop]))
        return next((stop for stop in order if (one := gestures.of(stop)) and one.hints != frozenset()), order[0])

    def _stops(self) -> dict[str, Point]:
        """Where the arrow keys can go. They keep off secrets, which the focus would give away."""
        selection, gestures = self._selection, self._selection.gestures
        if held := selection.held:
            targets = [one for one in held.gesture.targets if one in (held.gesture.hints or held.gesture.targets)]
            return {target: gestures.places[target] for target in targets if target in gestures.places}
        # Waiting tiles and buttons have no place on the table, so they make a row below it.
        below = max((y for _, y in gestures.places.values()), default=0) + 2
        things = [one for one in gestures.carries | gestures.presses if not selection.is_private(gestures.of(one))]
        return {thing: gestures.places.get(thing, (number, below)) for number, thing in enumerate(things)}
