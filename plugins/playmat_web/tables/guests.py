"""Lets guests in, and does what they ask about names and places."""

from __future__ import annotations

from typing import Any

import playmat
from playmat import ui
from playmat_web import limits
from playmat_web.protocol import Denied, too_many_guesses
from playmat_web.records import Guest
from playmat_web.tables.page import Page
from playmat_web.tables.seating import Seating

_UNKNOWN_TOKEN = "This browser has no seat here any more. It may have moved to another one."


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
        if token:
            page.guest.why_unseated = _UNKNOWN_TOKEN
        self.seating.add(page.guest, self.present)
        return page.guest.new_token()

    def dismiss(self, page: Page) -> None:
        if page in self.pages:
            self.pages.remove(page)
            self.revision += 1

    def announce(self, text: str) -> None:
        for page in self.pages:
            page.send({"type": "news", "text": text})

    def rename(self, guest: Guest, name: str) -> None:
        self.check_name(guest, name)
        guest.name = name
        self.revision += 1

    def check_name(self, guest: Guest, name: str, replacing: Guest | None = None) -> None:
        """Raises `Denied` if the name cannot be told from that of another who is here or has a place."""
        present = self.present
        here = [other for other in self.seating.guests if other in present or other.place is not None]
        others = [other.name for other in here if other.name and other not in (guest, replacing)]
        if problem := ui.name_problem(name, others):
            raise Denied(problem)

    def seat(self, guest: Guest, place: int) -> None:
        guest.place, guest.is_newcomer = place, True
        guest.last_place, guest.why_unseated, guest.wants_seat = None, "", False
        self.revision += 1

    def unseat(self, guest: Guest, why: str = "") -> None:
        """Any page of theirs that is open gets a new token, and watches. One who is away is told on returning."""
        guest.last_place, guest.place, guest.why_unseated = guest.place, None, why
        self.revision += 1
        if pages := self._pages_of(guest):
            token = guest.new_token()
            for page in pages:
                page.give_token(token)

    def absent_places(self) -> list[int]:
        present = self.present
        return [guest.place for guest in self.seating.guests if guest.place is not None and guest not in present]

    def describe(self, host: Guest | None) -> dict[str, Any]:
        present = self.present
        holders = {guest.place: guest for guest in self.seating.guests}

        def place(player: playmat.Player, holder: Guest | None) -> dict[str, Any]:
            return {
                "name": player.name,
                "bot": player.bot,
                "guest": holder.name if holder else None,
                "free": not (player.bot or holder),
                "present": holder in present,
                "host": holder is not None and holder is host,
            }

        return {
            "places": [place(player, holders.get(at)) for at, player in enumerate(self.seating.named_players())],
            "watchers": [guest.name for guest in present if guest.name and guest.place is None],
        }

    def _pages_of(self, guest: Guest | None) -> list[Page]:
        return [page for page in self.pages if page.guest is guest]
