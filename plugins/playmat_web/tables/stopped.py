"""A table that cannot run. It says why, and can be tried again or go on to another game. Its files stay as they are."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

import attrs

import playmat
from playmat import ui
from playmat_web import lanes, limits
from playmat_web.protocol import Denied, Message, too_many_guesses
from playmat_web.records import Guest, Record, Unreadable, digest
from playmat_web.server_config import ServerConfig
from playmat_web.tables import setups
from playmat_web.tables.page import Page


class CannotRun(playmat.PlaymatError):
    """Its text is for the pages, and its cause is for the console."""


class StoppedTable:
    """It stands in a lane in the place of a `ServedTable`."""

    is_saved = True

    def __init__(self, code: str, why: str, config: ServerConfig, lane: str, *, again: bool) -> None:
        """With `again`, somebody has just tried it and is to be told that this has failed."""
        self._again = again
        self.lane = lane
        self.is_closed = self.is_to_be_opened = False
        self._code, self._why, self._config = code, why, config
        self._guests: dict[Page, Guest] = {}
        self._is_damaged = False
        self._vacant_at: float | None = None
        """When the host will have been away for so long that a player can choose another game."""
        self._is_vacant = False
        try:
            self._record = config.store.load(code)
        except Unreadable as error:
            self._record, self._is_damaged = error.remains or Record(code), True

    @property
    def is_watched(self) -> bool:
        return bool(self._guests)

    def join(self, page: Page, token: str | None, needs_token: bool, now: float) -> None:
        key = digest(token or "")
        guest = next((guest for guest in self._record.guests if guest.key == key), None)
        if guest is None and needs_token:
            page.close(too_many_guesses().message)
        elif guest is None and len(self._guests) >= limits.PAGES_PER_TABLE:
            page.close(Denied("This table is full.", "full", final=True).message)
        else:
            self._guests[page] = guest or Guest()

    def leave(self, page: Page, now: float) -> None:
        self._guests.pop(page, None)

    def receive(self, page: Page, message: Message, now: float) -> None:
        if page not in self._guests:
            return
        name = message["name"] if message["type"] == "control" else None
        if message["type"] == "become-host":  # Its connection has checked the secret from the console.
            for guest in (*self._record.guests, *self._guests.values()):
                guest.opener, guest.stands_in = guest is self._guests[page], False
        elif name not in self._controls(self._guests[page]):
            page.send(Denied("This table has stopped.").message)
        elif name == "quit":
            self.is_closed = True
        elif name == "retry" or self._go_on_to_another_game(page):
            self.is_to_be_opened = True
        else:
            page.send(Denied("The server cannot write to its disk, so it cannot change the game.").message)

    def advance(self, now: float, lane: str | None = None) -> float | None:
        if any(guest.opener or guest.stands_in for guest in self._guests.values()):
            self._vacant_at = None
        elif self._vacant_at is None:
            self._vacant_at = now + limits.STAND_IN_SECONDS * 1000
        self._is_vacant = self._vacant_at is not None and now >= self._vacant_at
        host = next((guest.name for guest in self._record.guests if guest.opener), None)
        for page, guest in self._guests.items():
            offer = {"controls": self._controls(guest), "host": host}
            page.update({"type": "stopped", "why": self._why, "again": self._again, **offer})
        return None if self._is_vacant else self._vacant_at

    def close(self) -> None:
        self._guests.clear()

    def _controls(self, guest: Guest) -> list[str]:
        """A try can cost the other tables seconds, so a watcher gets none, unless no guest is known at all."""
        if guest.opener:
            return ["retry", "menu", "quit"]
        if guest.stands_in or (self._is_vacant and guest.place is not None and not guest.is_newcomer):
            return ["retry", "menu"]
        return ["retry"] if guest.place is not None or not self._record.guests else []

    def _go_on_to_another_game(self, page: Page) -> bool:
        """Saves the table in its lobby, with its guests and its scores. Returns whether it could."""
        store, setup, host = self._config.store, self._setup_that_loads(), self._guests[page]
        if host not in self._record.guests:  # They have come with the console's link.
            self._record.guests.append(host)
            page.give_token(host.new_token())
        for guest in self._record.guests:
            guest.stands_in = guest is host and not host.opener
            guest.last_place = None
            if guest.place not in range(len(setup.players)):
                guest.place = None
        record = attrs.evolve(
            self._record,
            code=self._code,
            lane=lanes.FORMS,
            lobby=setups.to_json(setup),
            playing=None,
            log=None,
            in_menu=True,
            is_paused=False,
        )
        if self._is_damaged and not store.keep_copy(self._code):
            return False
        return store.save(self._code, record)

    def _setup_that_loads(self) -> playmat.Setup:
        """Returns the set-up with which the lobby begins: if it can, one with a place for everybody."""
        for stored in self._candidates():
            with contextlib.suppress(playmat.PlaymatError):
                setup = setups.from_json(stored, self._config.plugins)
                setup.rules()
                if all(player.bot in (None, *setup.bots()) for player in setup.players):
                    return setup
        raise playmat.SetupError("no game can be played here")

    def _candidates(self) -> Iterator[Message]:
        """Yields the last set-up, then each game with its players, and then each game as the form first has it."""
        last = self._record.lobby or self._record.playing
        if last and (self._is_damaged or not self._record.lobby):  # Otherwise the lobby itself has failed on it.
            yield last
        if last:
            people = [[name, None] for name, _ in last["players"]]
            for fresh in self._fresh_setups():
                yield fresh | {"players": last["players"]}
                yield fresh | {"players": people}
        yield from self._fresh_setups()

    def _fresh_setups(self) -> Iterator[Message]:
        with contextlib.closing(ui.SetupForm(self._config.plugins, local=False)) as form:
            for title in next(row.choices for row in form.rows if row.id == "game"):
                form.set("game", title)
                if form.setup:
                    yield setups.to_json(form.setup)
