"""Who is a table's host: whoever opened it, or a player who stands in while they are away."""

from __future__ import annotations

from playmat_web import limits
from playmat_web.protocol import Denied
from playmat_web.records import Guest
from playmat_web.tables.guests import Guests


class Hosting:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests
        self._vacant_at: float | None = None
        self.is_vacant = False
        """The host has been away for long enough that a player can stand in."""

    @property
    def host(self) -> Guest | None:
        guests = self._guests.seating.guests
        stand_in = next((guest for guest in guests if guest.stands_in), None)
        return stand_in or next((guest for guest in guests if guest.opener), None)

    @property
    def host_name(self) -> str:
        host = self.host
        return host.name if host and host.name else "the host"

    @property
    def due(self) -> float | None:
        """When `note_time` next has something to change."""
        return None if self.is_vacant else self._vacant_at

    def may_stand_in(self, guest: Guest) -> bool:
        return self.is_vacant and guest.place is not None and not guest.is_newcomer

    def check_is_host(self, guest: Guest) -> None:
        if not (guest.opener or guest.stands_in):
            raise Denied(f"Only {self.host_name} may do that.")

    def follow_guests(self) -> None:
        """Call this after any change to who is here or has a place."""
        guests, host = self._guests, self.host
        present = guests.present
        opener = next((guest for guest in present if guest.opener), None)
        if host and host.stands_in and (opener or host.place is None):
            host.stands_in = False
            if opener:
                guests.announce(f"{opener.name or 'The host'} is back, and is the host again.")
        if self.host in present:
            self._vacant_at, self.is_vacant = None, False
            for guest in guests.seating.guests:
                guest.is_newcomer = False

    def note_time(self, now: float) -> None:
        if self._vacant_at is None and self.host not in self._guests.present:
            self._vacant_at = now + limits.STAND_IN_SECONDS * 1000
        self.is_vacant = self._vacant_at is not None and now >= self._vacant_at

    def stand_in(self, guest: Guest) -> None:
        if not self.is_vacant:
            raise Denied(f"You can stand in once {self.host_name} has been away for {limits.STAND_IN_SECONDS} seconds.")
        if not self.may_stand_in(guest):
            raise Denied(f"Only a player who had a seat before {self.host_name} left can stand in.")
        self._guests.announce(f"{guest.name} is standing in for {self.host_name}.")
        for other in self._guests.seating.guests:
            other.stands_in = other is guest
        self._guests.revision += 1

    def hand_over(self, guest: Guest) -> None:
        """Makes the guest the table's own host. They have shown the secret from the server's console."""
        if guest.opener:
            return
        for other in self._guests.seating.guests:
            other.opener, other.stands_in = other is guest, False
        self._guests.announce(f"{guest.name or 'Whoever runs the server'} is the host from now on.")
        self._guests.revision += 1
