"""One table: its way from the form through the lobby to play, and what each message from a page does to it."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

import attrs

import playmat
from playmat_web.invitation import qr_rows
from playmat_web.protocol import Denied, Message, answer, no_preview
from playmat_web.records import Record
from playmat_web.tables import setups
from playmat_web.tables.forms import Form
from playmat_web.tables.guests import Guests
from playmat_web.tables.page import Page
from playmat_web.tables.play import Play
from playmat_web.tables.roles import Role, role_of
from playmat_web.tables.seating import Seating, unused_name

_WATCHERS_AT_ONCE = 3
_QUIT = playmat.Control("quit", "Close the table", "escape")
_IN_THE_LOBBY = (playmat.Control("menu", "Change the game", "m"), _QUIT)
_BACK_TO_THE_LOBBY = (playmat.Control("close-menu", "Back", "escape"), _QUIT)


class Table:
    """Its owner ticks the host, and calls `show` after that and after anything that a page has done."""

    def __init__(
        self,
        record: Record,
        link: str,
        plugins: tuple[str, ...],
        host: playmat.Host | None,
        *,
        new_host: Callable[[playmat.Setup], playmat.Host] = playmat.Host,
        has_shared_screen: bool = False,
    ) -> None:
        """With a shared screen beside it, a place that no page holds is played there."""
        self.record, self._link, self._plugins = record, link, plugins
        self._new_host, self._has_shared_screen = new_host, has_shared_screen
        self.qr = qr_rows(link)
        self.play = Play(host) if host else None
        self.form: Form | None = None
        self.closed = False
        self.watchers_behind: dict[Page, None] = {}
        """The keys are the pages of the watchers who have yet to be shown the latest change, oldest first."""
        self._shown: object = None
        self._missing: list[str] = []
        self._in_lobby = record.lobby is not None
        self.guests = Guests(Seating(record.guests, ()))
        setup = host.setup if host and not record.lobby else setups.from_json(record.lobby or {}, plugins)
        self.guests.seating.players = setup.players
        self._use_setup(setup)

    @property
    def showing(self) -> str:
        """Like a viewer's `showing`, or "lobby"."""
        if self._in_lobby or not self.play:
            return "menu" if self.record.in_menu else "lobby"
        return self.play.host.showing

    def join(self, page: Page, token: str | None, needs_token: bool = False) -> None:
        try:
            new_token = self.guests.admit(page, token, needs_token)
        except Denied as denied:
            page.close(denied.message)
            return
        page.welcome(self.record.code, self._link, self.qr)
        if new_token:
            page.give_token(new_token)

    def leave(self, page: Page) -> None:
        self.guests.dismiss(page)

    def receive(self, page: Page, message: Message, now: float) -> None:
        try:
            if message["type"] in ("attempt", "press", "preview", "favour"):
                self._pass_to_play(page, message, now)
            elif page in self.guests.pages:
                self._manage(page, message)
        except Denied as denied:
            page.send(denied.message)
        except playmat.PlaymatError as error:
            page.send(Denied(str(error)).message)

    def follow_host(self, has_moved_on: bool) -> None:
        """Catches up with the shared screen, which may have left the start screen or changed games."""
        if self.play and (has_moved_on or not self._in_lobby):
            setup = self.play.host.setup
            if self._in_lobby or setup != self.setup:
                self._in_lobby = False
                self._use_setup(setup)

    def show(self, now: float) -> None:
        showing = self.showing
        if self._shown != (self.guests.revision, showing):
            self._shown = (self.guests.revision, showing)
            self._follow_guests(showing)
        if self.play:
            self.play.wait_for(self._missing)
        for page in self.guests.pages:
            view = self.play.views.get(page) if self.play else None
            if view and not view.viewer.people:
                self.watchers_behind[page] = None
            else:
                self._show_to(page, showing, now)
        self.show_watchers(now)

    def show_watchers(self, now: float) -> None:
        """Updates a few watchers at a time, so that a crowd holds up neither the players nor other tables."""
        for page in list(itertools.islice(self.watchers_behind, _WATCHERS_AT_ONCE)):
            del self.watchers_behind[page]
            if page in self.guests.pages:
                self._show_to(page, self.showing, now)

    def update_record(self) -> None:
        record = self.record
        record.lobby = setups.to_json(self.setup) if self._in_lobby else None
        record.playing = setups.to_json(self.play.host.setup) if self.play else None
        record.in_menu = self.showing == "menu"

    def close(self) -> None:
        if self.form:
            self.form.close()
        if self.play:
            self.play.close()

    # What pages ask

    def _pass_to_play(self, page: Page, message: Message, now: float) -> None:
        view = self.play.views.get(page) if self.play else None
        if not (self.play and view):
            if message["type"] in ("attempt", "press"):
                page.send(answer(message["id"], "not-now", "No game is being played"))
            elif message["type"] == "preview":
                page.send(no_preview(message["id"], "No game is being played"))
        elif message["type"] == "preview":
            view.preview(message)
        elif message["type"] == "favour":
            view.favour(message["seat"], message["pile"])
        else:
            self.play.queue(page, message, now)

    def _manage(self, page: Page, message: Message) -> None:
        guest = page.guest
        match message["type"]:
            case "name":
                self.guests.rename(guest, message["name"])
            case "sit":
                self.guests.sit(guest, message["place"], message["name"])
            case "stand":
                self.guests.unseat(guest)
            case "control":
                self._control(page, message["name"])
            case _ if not guest.opener:
                raise Denied("Only whoever opened the table may do that.")
            case "free" | "bot":
                self._give_place(message["place"], message.get("bot"))
            case "start":
                self._start()
            case "form-set" | "form-press" if self.form:
                if setup := self.form.receive(message):
                    self._in_lobby, self.record.in_menu = True, False
                    self._use_setup(setup)

    def _control(self, page: Page, name: str) -> None:
        if all(control.name != name for control in self._controls(page)):
            return  # It may have been on offer a moment ago.
        if name == "quit":
            self.closed = True
        elif self.play and not self._in_lobby:
            self.play.views[page].viewer.control(name)
        else:
            self.record.in_menu = name == "menu"

    def _give_place(self, place: int, bot: str | None) -> None:
        """Gives a place to a bot, or with `None` frees it for a person."""
        seating = self.guests.seating
        players, name = list(seating.players), seating.player(place).name
        if bot is not None and bot not in self._bots:
            raise Denied("There is no such bot.")
        if bot != players[place].bot and self.play and not self._in_lobby:
            self.play.host.seat_bot(name, bot)
        elif bool(bot) != bool(players[place].bot):
            name = unused_name("Bot" if bot else "Player", [player.name for player in players])
        self.guests.unseat(seating.holder(place))
        players[place] = playmat.Player(name, bot)
        self._use_setup(attrs.evolve(self.setup, players=players))

    def _start(self) -> None:
        if not self._can_start:
            raise Denied("Every place needs a player or a bot first." if self._in_lobby else "It has started already.")
        players = self.guests.seating.named_players()
        setup = setups.allow_for_lag(attrs.evolve(self.setup, players=players))
        if self.play:
            self.play.host.start(setup)
        else:
            self.play = Play(self._new_host(setup))
        self._in_lobby, self.guests.seating.players = False, setup.players
        self._use_setup(self.play.host.setup)

    def _use_setup(self, setup: playmat.Setup) -> None:
        self.setup, self._title, self._bots = setup, setup.rules().game.title, setup.bots()
        self.guests.rearrange(setup.players)

    @property
    def _can_start(self) -> bool:
        return self.showing == "lobby" and (self._has_shared_screen or self.guests.seating.is_full)

    # What pages are shown

    def _follow_guests(self, showing: str) -> None:
        """Brings the form, the viewers and the list of places into line with the guests."""
        if showing == "menu":
            self.form = self.form or Form(self._plugins, self.setup)
        elif self.form:
            self.form.close()
            self.form = None
        seating = self.guests.seating
        self._missing = []
        if not self._in_lobby:
            self._missing += self.guests.missing()
            if not self._has_shared_screen:
                self._missing += [seating.players[place].name for place in seating.free_places()]
        self._places: dict[str, Any] = self.guests.describe()
        if self.play:
            self.play.assign({} if self._in_lobby else self._roles())

    def _roles(self) -> dict[Page, Role]:
        players, pages = self.guests.seating.players, self.guests.pages
        opener_is_here = any(page.guest.opener for page in pages)
        roles = {}
        for page in pages:
            player = None if page.guest.place is None else players[page.guest.place].name
            roles[page] = role_of(player, page.guest.opener, opener_is_here)
        return roles

    def _controls(self, page: Page) -> tuple[playmat.Control, ...]:
        if self.play and not self._in_lobby:
            view = self.play.views.get(page)
            return view.viewer.controls if view else ()
        if not page.guest.opener:
            return ()
        return _BACK_TO_THE_LOBBY if self.record.in_menu else _IN_THE_LOBBY

    def _show_to(self, page: Page, showing: str, now: float) -> None:
        guest, controls = page.guest, self._controls(page)
        if page.is_behind((self._shown, controls)):
            you = {"name": guest.name, "place": guest.place, "opener": guest.opener}
            offers = {"can_start": guest.opener and self._can_start, "controls": list(map(attrs.asdict, controls))}
            about = {"showing": showing, "title": self._title, "bots": self._bots}
            page.update({"type": "table", **about, "you": you, **self._places, **offers})
        if self.form and guest.opener:
            page.update(self.form.rows())
        else:
            page.forget("form")
        if self.play and (view := self.play.views.get(page)):
            view.show(now)
