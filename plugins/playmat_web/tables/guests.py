"""Lets guests in, and does what they ask about names and places."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import playmat
from playmat_web import limits
from playmat_web.protocol import Denied, too_many_guesses
from playmat_web.records import Guest
from playmat_web.tables.page import Page
from playmat_web.tables.seating import Seating


class Guests:
    """The guests of a table, and the pages through which they are here."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.pages: list[Page] = []
        self.revision = 0
        """Goes up with each change to the guests, their pages or the places."""

    @property
    def present(self) -> dict[Guest, None]:
        """The keys are the guests who have a page open, in the order in which they came."""
        return dict.fromkeys(page.guest for page in self.pages)

    def admit(self, page: Page, token: str | None, needs_token: bool) -> str | None:
        """Returns the token of a guest who is new. Raises `Denied`.

        `needs_token` means that too many wrong codes were tried, so only a known guest gets in.
        """
        known = self.seating.find(token)
        if not known and needs_token:
            raise too_many_guesses()
        most = limits.PAGES_PER_TABLE + len(self.seating.players)
        always_gets_in = known is not None and (known.opener or known.place is not None)
        if len(self.pages) >= most and not always_gets_in:
            raise Denied(f"This table is full: it has {most} pages open.", "full", final=True)
        # The oldest give way, since a phone that has changed networks leaves sockets that still look open.
        for old in self._pages_of(known)[: 1 - limits.PAGES_PER_GUEST]:
            self.pages.remove(old)
            old.close(Denied("This table is open in too many other tabs.", "replaced", final=True).message)
        self.pages.append(page)
        self.revision += 1
        if known:
            page.guest = known
            return None
        page.guest.opener = not any(guest.opener for guest in self.seating.guests)
        self.seating.add(page.guest, self.present)
        return page.guest.new_token()

    def dismiss(self, page: Page) -> None:
        if page in self.pages:
            self.pages.remove(page)
            self.revision += 1

    def rename(self, guest: Guest, name: str) -> None:
        self.seating.rename(guest, name, self.present)
        self.revision += 1

    def sit(self, guest: Guest, place: int, name: str | None) -> None:
        if guest.place != place:
            self.seating.check_free(place)
        if name is None:
            name = guest.name
        if name is None:
            raise Denied("Give a name first.")
        self.rename(guest, name)
        guest.place = place

    def unseat(self, guest: Guest | None) -> None:
        """Their token is revoked. Any page of theirs that is open gets another, and watches."""
        if guest:
            guest.place, token = None, guest.new_token()
            self.revision += 1
            for page in self._pages_of(guest):
                page.give_token(token)

    def rearrange(self, players: Sequence[playmat.Player]) -> None:
        for guest in self.seating.rearrange(players):
            self.unseat(guest)
        self.revision += 1

    def missing(self) -> list[str]:
        """Returns the names of the players whose guests have gone."""
        present, players = self.present, self.seating.players
        absent = [guest for guest in self.seating.guests if guest not in present]
        return [players[guest.place].name for guest in absent if guest.place is not None]

    def describe(self) -> dict[str, Any]:
        present = self.present
        holders = {guest.place: guest for guest in self.seating.guests}

        def place(player: playmat.Player, holder: Guest | None) -> dict[str, Any]:
            whose = {"name": player.name, "bot": player.bot, "guest": holder.name if holder else None}
            return whose | {"free": not (player.bot or holder), "present": holder in present}

        return {
            "places": [place(player, holders.get(number)) for number, player in enumerate(self.seating.players)],
            "watchers": [guest.name for guest in present if guest.name and guest.place is None],
        }

    def _pages_of(self, guest: Guest | None) -> list[Page]:
        return [page for page in self.pages if page.guest is guest]
