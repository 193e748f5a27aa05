"""Who holds which place at a table. A place is one player of the set-up, whichever seat a series gives it."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Sequence

import playmat
from playmat import ui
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
            raise Denied("There is no such seat.")
        return self.players[place]

    def find(self, token: str | None) -> Guest | None:
        key = digest(token or "")
        return next((guest for guest in self.guests if guest.key == key), None)

    def add(self, guest: Guest, present: Collection[Guest]) -> None:
        """A watcher who has left is remembered only while there is room."""
        if len(self.guests) >= limits.GUESTS_REMEMBERED:
            self.guests[:] = [old for old in self.guests if old in present or old.opener or old.place is not None]
        self.guests.append(guest)

    def free_place_for(self, name: str) -> int | None:
        """Returns the free place of that name, or else one that is kept for nobody, or else any that is free."""

        def rank(place: int) -> tuple[bool, bool]:
            kept_for = self.players[place].name
            return not look_alike(name, kept_for), not is_unchosen(kept_for)

        return min(self.free_places(), key=rank, default=None)

    def rearrange(self, players: Sequence[playmat.Player]) -> list[Guest]:
        """Seats the guests in another set-up, by their names or else in order. Returns those who are left over."""
        seated = sorted((guest for guest in self.guests if guest.place is not None), key=lambda guest: guest.place or 0)
        self.players = tuple(players)
        for guest in seated:
            guest.place = None
        named = [guest for guest in seated if any(guest.name == player.name for player in players)]
        for guest in dict.fromkeys([*named, *seated]):
            guest.place = self.free_place_for(guest.name or "")
        return [guest for guest in seated if guest.place is None]

    def remove(self, place: int) -> None:
        """Takes away a place that nobody holds."""
        self.players = (*self.players[:place], *self.players[place + 1 :])
        for guest in self.guests:
            if guest.place is not None and guest.place > place:
                guest.place -= 1

    def named_players(self) -> list[playmat.Player]:
        """Returns the players under their guests' own names. Any other that has one of those gets a number."""
        own_names = {guest.place: guest.name for guest in self.guests if guest.place is not None and guest.name}
        names = [own_names.get(place, player.name) for place, player in enumerate(self.players)]
        for place, name in enumerate(names):
            if place not in own_names and any(look_alike(name, own) for own in own_names.values()):
                names[place] = unused_name(name, names)
        return [playmat.Player(name, player.bot) for name, player in zip(names, self.players, strict=True)]


def read_name(given: str) -> str:
    """Returns the name as it will be shown. Raises `Denied`."""
    if problem := ui.name_problem(playmat.printable(given[:1000])):
        raise Denied(problem)
    try:
        return playmat.Player(given).name
    except playmat.SetupError as error:
        raise Denied(f"{str(error)[0].upper()}{str(error)[1:]}.") from None


def look_alike(name: str, other: str) -> bool:
    return bool(ui.name_problem(name, [other])) and not ui.name_problem(name)


def is_unchosen(name: str) -> bool:
    """Whether it is a name that playmat gives, such as "Player 2", and not a person's own."""
    return name.rstrip("0123456789 ") in ("You", "Player", "Bot")


def unused_name(wanted: str, taken: Collection[str]) -> str:
    choices = itertools.chain([wanted], (f"{wanted[:35]} {number}" for number in itertools.count(2)))
    return next(name for name in choices if not any(look_alike(name, other) for other in taken))
