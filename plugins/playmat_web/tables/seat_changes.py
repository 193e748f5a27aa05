"""Moves people and bots in and out of a table's places, and keeps the requests that the host has yet to settle."""

from __future__ import annotations

import contextlib
import itertools
from typing import Any, NamedTuple

import playmat
from playmat_web import limits
from playmat_web.protocol import Denied
from playmat_web.records import Guest
from playmat_web.tables.guests import Guests
from playmat_web.tables.seating import is_unchosen, look_alike, read_name, unused_name


class _Request(NamedTuple):
    """A guest asks for a place, under a name. It stands only while that place is as it was."""

    number: int
    name: str
    place: int
    player: playmat.Player
    holder: Guest | None


class SeatChanges:
    """It changes `guests.seating`. Its table then brings the form or the game into line with that."""

    def __init__(self, guests: Guests) -> None:
        self._guests, self._seating = guests, guests.seating
        self.in_lobby = True
        self.open_places: set[int] = set()
        """In a game, the places that nobody has held. Any other has a hand to see, so the host must agree."""
        self._requests: dict[Guest, _Request] = {}
        self._numbers = itertools.count(1)

    # What anybody may ask

    def sit(self, guest: Guest, place: int | None, given_name: str | None) -> None:
        """With no place, they get the one that was theirs or any that is free, or else they watch."""
        if given_name is None and guest.name is None:
            raise Denied("Give a name first.")
        name = read_name(given_name if given_name is not None else guest.name or "")
        if guest.place is not None:
            self._guests.rename(guest, name)
            return
        if place is None:
            place = self._own_place(name)
        if place is None and self.in_lobby and len(self._seating.players) < limits.PLACES_PER_TABLE:
            self._guests.rename(guest, name)
            place = self._add_place(name)
        if place is None:
            self._guests.rename(guest, name)
            guest.wants_seat, guest.why_unseated = True, ""
        else:
            self._ask_for(guest, name, place)

    def seat_those_who_waited(self) -> None:
        for guest in self._guests.present:
            if guest.wants_seat:
                with contextlib.suppress(Denied):  # Their name has been taken while they were away.
                    self.sit(guest, None, None)

    def stand(self, guest: Guest) -> None:
        """Leaves a place, or withdraws a request for one."""
        self._requests.pop(guest, None)
        self._guests.revision += 1
        if guest.place is not None:
            self.free(guest, guest.place)

    # What the host may do, and a player with their own place

    def free(self, asker: Guest, place: int) -> None:
        """In the lobby the place goes too."""
        self._check_may_give(asker, place)
        name, holder = self._shown_name(place), self._seating.holder(place)
        if self.in_lobby:
            self._take_from_holder(asker, place, "took you out of the game")
            if holder and holder is not asker:
                self._guests.announce(f"{_called(asker)} took {name} out of the game.")
            self._seating.remove(place)
            self._guests.revision += 1
            return
        self._take_from_holder(asker, place, "freed your seat")
        self._set_player(place, None)
        self._guests.announce(
            f"{name} has left the game." if holder is asker else f"{_called(asker)} freed {name}'s seat."
        )

    def give_to_bot(self, asker: Guest, place: int | None, bot: str) -> None:
        """With no place, the bot takes one that is free, or joins the lobby."""
        if place is None:
            place = next(iter(self._seating.free_places()), None)
        if place is None and self.in_lobby and len(self._seating.players) < limits.PLACES_PER_TABLE:
            place = self._add_place("Bot")
        if place is None:
            raise Denied("This table is full.")
        self._check_may_give(asker, place)
        name, is_own, was_held = self._shown_name(place), asker.place == place, self._seating.holder(place)
        self._take_from_holder(asker, place, "gave your seat to a bot")
        self._set_player(place, bot)
        if is_own:
            self._guests.announce(f"{name} has left the seat to a bot.")
        elif was_held or not self.in_lobby:
            self._guests.announce(f"{_called(asker)} gave {name}'s seat to a bot.")

    def settle(self, host: Guest, number: int, is_allowed: bool) -> None:
        self.drop_stale_requests()
        guest = next((guest for guest, request in self._requests.items() if request.number == number), None)
        if guest is None:
            return  # It may have been withdrawn a moment ago.
        if is_allowed:
            self._grant(host, guest, self._requests[guest])
        else:
            guest.why_unseated = f"{_called(host)} did not give you that seat."
        del self._requests[guest]
        self._guests.revision += 1

    # What pages are shown

    def drop_stale_requests(self) -> None:
        present, seating = self._guests.present, self._seating
        for guest, request in list(self._requests.items()):
            is_as_it_was = request.player in seating.players[request.place : request.place + 1]
            is_to_be_had = request.holder is seating.holder(request.place) and request.holder not in present
            if not (guest in present and guest.place is None and is_as_it_was and is_to_be_had):
                del self._requests[guest]

    def asked_for(self, guest: Guest) -> int | None:
        return self._requests[guest].place if guest in self._requests else None

    def describe_requests(self) -> list[dict[str, Any]]:
        return [{"number": request.number, "text": self._in_words(request)} for request in self._requests.values()]

    def _in_words(self, request: _Request) -> str:
        seat_of = self._shown_name(request.place)
        if look_alike(request.name, seat_of):
            return f"Somebody who says they are {seat_of} wants that seat back."
        return f"{request.name} asks to take over {seat_of}'s seat."

    # The steps

    def _own_place(self, name: str) -> int | None:
        """Returns the place that has this name and nobody at it, or else a free one."""
        present = self._guests.present
        for place, player in enumerate(self._seating.named_players()):
            is_any_bot = player.bot and is_unchosen(player.name)
            if look_alike(name, player.name) and self._seating.holder(place) not in present and not is_any_bot:
                return place
        return self._seating.free_place_for(name)

    def _ask_for(self, guest: Guest, name: str, place: int) -> None:
        player, holder = self._seating.player(place), self._seating.holder(place)
        if holder in self._guests.present:
            raise Denied("That seat is taken.")
        self._guests.check_name(guest, name, replacing=holder)
        request = _Request(next(self._numbers), name, place, player, holder)
        if self.in_lobby:
            is_open = holder is None and (not player.bot or look_alike(name, player.name))
        else:
            is_open = place in self.open_places and not player.bot
        if is_open:
            self._take(guest, request)
        elif guest.opener:
            self._grant(guest, guest, request)
        else:
            self._requests[guest], guest.why_unseated = request, ""
            self._guests.revision += 1

    def _grant(self, host: Guest, guest: Guest, request: _Request) -> None:
        place, holder = request.place, request.holder
        if guest.last_place != place:
            self._check_may_give(host, place)
        self._guests.check_name(guest, request.name, replacing=holder)
        seat_of = self._shown_name(place)
        is_back = look_alike(request.name, seat_of)
        self._take_from_holder(host, place, f"gave your seat to {'another browser' if is_back else request.name}")
        if holder and is_back:
            holder.name = None
            if not holder.opener:  # A stand-in must not be able to shut the host out.
                self._seating.guests.remove(holder)
        self._take(guest, request)
        if host is guest:
            deed = "is back in their seat" if is_back else f"has taken over {seat_of}'s seat"
            self._guests.announce(f"{request.name} {deed}.")
        elif is_back:
            self._guests.announce(f"{_called(host)} let {request.name} back into their seat.")
        else:
            self._guests.announce(f"{_called(host)} gave {seat_of}'s seat to {request.name}.")

    def _take(self, guest: Guest, request: _Request) -> None:
        self._set_player(request.place, None)
        self.open_places.discard(request.place)
        guest.name = request.name
        self._guests.seat(guest, request.place)

    def _check_may_give(self, asker: Guest, place: int) -> None:
        player, holder = self._seating.player(place), self._seating.holder(place)
        if asker.opener or holder is asker:
            return
        if holder in self._guests.present or (player.bot and not self.in_lobby):
            raise Denied("A stand-in can give away only the seat of somebody who is away.")

    def _take_from_holder(self, asker: Guest, place: int, deed: str) -> None:
        if holder := self._seating.holder(place):
            self._guests.unseat(holder, "" if holder is asker else f"{_called(asker)} {deed}.")

    def _set_player(self, place: int, bot: str | None) -> None:
        """A game keeps its players' names. In the lobby, a bot does not go by a person's."""
        players = list(self._seating.players)
        is_new_bot = self.in_lobby and bot and not players[place].bot
        others = [player.name for number, player in enumerate(players) if number != place]
        players[place] = playmat.Player(unused_name("Bot", others) if is_new_bot else players[place].name, bot)
        self._seating.players = tuple(players)
        self._guests.revision += 1

    def _add_place(self, name: str) -> int:
        names = [other.name for other in self._seating.players]
        self._seating.players += (playmat.Player(unused_name(name, names)),)
        return len(names)

    def _shown_name(self, place: int) -> str:
        return self._seating.named_players()[place].name


def _called(guest: Guest) -> str:
    return guest.name or "The host"
