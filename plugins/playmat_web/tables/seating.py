"""Who holds which place at a table. A place is one player of the set-up, whichever seat a series gives it."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Sequence

import playmat
from playmat_web import limits
from playmat_web.protocol import Denied
from playmat_web.records import Guest, digest


class Seating:
    def __init__(self, guests: list[Guest], players: Sequence[playmat.Player]) -> None:
        self.guests, self.players = guests, tuple(players)

    @property
    def is_full(self) -> bool:
        return not self.free_places()

    def free_places(self) -> list[int]:
        held = {guest.place for guest in self.guests}
        return [place for place, player in enumerate(self.players) if not player.bot and place not in held]

    def holder(self, place: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.place == place), None)

    def player(self, place: int) -> playmat.Player:
        if not 0 <= place < len(self.players):
            raise Denied("There is no such place.")
        return self.players[place]

    def find(self, token: str | None) -> Guest | None:
        key = digest(token or "")
        return next((guest for guest in self.guests if guest.key == key), None)

    def add(self, guest: Guest, present: Collection[Guest]) -> None:
        """A watcher who has left is remembered only while there is room."""
        if len(self.guests) >= limits.GUESTS_REMEMBERED:
            self.guests[:] = [old for old in self.guests if old in present or old.opener or old.place is not None]
        self.guests.append(guest)

    def rename(self, guest: Guest, given: str, present: Collection[Guest]) -> None:
        try:
            name = playmat.Player(given).name
        except playmat.SetupError as error:
            raise Denied(f"{str(error)[0].upper()}{str(error)[1:]}.") from None
        here = [other for other in self.guests if other in present or other.place is not None]
        if any(other is not guest and other.name and other.name.casefold() == name.casefold() for other in here):
            raise Denied(f"Somebody here is called {name} already.")
        guest.name = name

    def check_free(self, place: int) -> None:
        self.player(place)
        if place not in self.free_places():
            raise Denied("That place is taken.")

    def rearrange(self, players: Sequence[playmat.Player]) -> list[Guest]:
        """Seats the guests in another set-up, by their names or else in order. Returns those who are left over."""
        seated = sorted((guest for guest in self.guests if guest.place is not None), key=lambda guest: guest.place or 0)
        known_as = {guest: (self.players[guest.place or 0].name, guest.name) for guest in seated}
        free = {player.name: place for place, player in enumerate(players) if not player.bot}
        for guest in seated:
            guest.place = next((free.pop(name) for name in known_as[guest] if name in free), None)
        unplaced = [guest for guest in seated if guest.place is None]
        for guest, place in zip(unplaced, free.values(), strict=False):
            guest.place = place
        self.players = tuple(players)
        return [guest for guest in seated if guest.place is None]

    def named_players(self) -> list[playmat.Player]:
        """Returns the players under their guests' own names. A bot that has one of those gets a number."""
        names = {guest.place: guest.name for guest in self.guests if guest.place is not None and guest.name}
        for place, player in enumerate(self.players):
            names.setdefault(place, unused_name(player.name, names.values()))
        return [playmat.Player(names[place], player.bot) for place, player in enumerate(self.players)]


def unused_name(wanted: str, taken: Collection[str]) -> str:
    folded = {name.casefold() for name in taken}
    choices = itertools.chain([wanted], (f"{wanted[:35]} {number}" for number in itertools.count(2)))
    return next(name for name in choices if name.casefold() not in folded)
