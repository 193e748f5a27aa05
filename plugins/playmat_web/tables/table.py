"""One table: its way from the lobby to play and back, and what each message from a page does to it."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

import attrs

import playmat
from playmat_web.invitation import qr_rows
from playmat_web.protocol import Denied, Message, answer, no_preview
from playmat_web.records import Guest, Record
from playmat_web.tables import rule_making, setups, waiting
from playmat_web.tables.guests import Guests
from playmat_web.tables.hosting import Hosting
from playmat_web.tables.lobby import Lobby
from playmat_web.tables.page import Page
from playmat_web.tables.play import Play
from playmat_web.tables.roles import Role, role_of
from playmat_web.tables.seat_changes import SeatChanges
from playmat_web.tables.seating import Seating, read_name

_WATCHERS_AT_ONCE = 3
_QUIT = playmat.Control("quit", "Close the table", "escape")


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
        self.play = self._new_play(host) if host else None
        self._set_aside = setups.by_game(record.set_aside, plugins)
        self.lobby: Lobby | None = None
        self.rule_making: rule_making.RuleMaking | None = None
        """There is one whenever there is a lobby."""
        self.closed = False
        self.watchers_behind: dict[Page, None] = {}
        """The keys are the pages of the watchers who have yet to be shown the latest change, oldest first."""
        self._shown: object = None
        self._company = waiting.Company()
        self._unfinished = ""
        """What would end for everybody if the table went to the lobby."""
        self._race: object = None
        """`None` unless a race is running. For as long as it stays the same, nothing but the scene can change."""
        setup = host.setup if host and not record.lobby else setups.from_json(record.lobby or {}, plugins)
        self.guests = Guests(Seating(record.guests, setup.players))
        self.hosting, self._changes = Hosting(self.guests), SeatChanges(self.guests)
        if host and not record.lobby and host.showing != "menu":
            self._enter_play(host)
            if record.playing:
                self._changes.open_places.clear()
        else:
            self._enter_lobby(setup)

    @property
    def showing(self) -> str:
        """One of "lobby", "ready" and "table"."""
        return "lobby" if self.lobby or not self.play else self.play.host.showing

    def join(self, page: Page, token: str | None, needs_token: bool = False) -> None:
        try:
            new_token = self.guests.admit(page, token, needs_token)
        except Denied as denied:
            page.close(denied.message)
            return
        page.welcome(self.record.code, self._link, self.qr)
        if new_token:
            page.give_token(new_token)
        self.hosting.follow_guests()

    def leave(self, page: Page) -> None:
        self.guests.dismiss(page)

    def receive(self, page: Page, message: Message, now: float) -> None:
        try:
            if message["type"] in ("attempt", "press", "preview", "favour"):
                self._pass_to_play(page, message, now)
            elif page in self.guests.pages:
                self._changes.drop_stale_requests()
                self._manage(page, message, now)
                self._follow_seating()
        except Denied as denied:
            page.send(denied.message)
        except playmat.PlaymatError as error:
            page.send(Denied(str(error)).message)

    def follow_host(self) -> None:
        """Catches up with a shared screen, which may have opened or left its own start screen."""
        if self.play is None:
            return
        host = self.play.host
        if host.showing == "menu" and not self.lobby:
            self._reopen_lobby()
        elif host.showing != "menu" and (self.lobby or host.setup != self.setup):
            for guest in self.guests.seating.rearrange(host.setup.players):
                self.guests.unseat(guest, "The game that was started on the big screen has no seat for you.")
            self._enter_play(host)

    def show(self, now: float) -> None:
        self.hosting.note_time(now)
        state = (self.guests.revision, self.showing, self.hosting.is_vacant)
        if self._shown != state:
            self._shown = state
            self._follow_guests()
        if self.play:
            self.play.wait_for([] if self.lobby else [*self._company.away, *self._company.empty])
        for_the_lobby = self.lobby.messages() if self.lobby else []
        if self.rule_making:
            self.rule_making.poll(now)
        self._note_stage()
        for page in self.guests.pages:
            view = self.play.views.get(page) if self.play else None
            if view and not view.viewer.people:
                self.watchers_behind[page] = None
                continue
            for message in for_the_lobby:
                page.update(message)
            self._show_to(page, now)
            for message in self.rule_making.messages(page.guest) if self.rule_making else ():
                page.update(message)
        self.show_watchers(now)

    def show_watchers(self, now: float) -> None:
        """Updates a few watchers at a time, so that a crowd holds up neither the players nor other tables."""
        for page in list(itertools.islice(self.watchers_behind, _WATCHERS_AT_ONCE)):
            del self.watchers_behind[page]
            if page in self.guests.pages:
                self._show_to(page, now)

    def update_record(self) -> None:
        record = self.record
        record.lobby = setups.to_json(self.lobby.draft) if self.lobby else None
        record.playing = setups.to_json(self.play.host.setup) if self.play else None
        record.in_menu = self.lobby is not None
        record.set_aside = list(map(setups.to_json, self._set_aside.values()))

    def close(self) -> None:
        if self.lobby:
            self.lobby.close()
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

    def _manage(self, page: Page, message: Message, now: float) -> None:
        guest = page.guest
        match message["type"]:
            case "name":
                self.guests.rename(guest, read_name(message["name"]))
            case "sit":
                self._changes.sit(guest, message["place"], message["name"])
            case "stand":
                self._changes.stand(guest)
            case "bot" if guest.place is not None and message["place"] == guest.place:
                self._changes.give_to_bot(guest, guest.place, self._bot(message["bot"]))
            case "control":
                self._control(page, message["name"])
            case "stand-in":
                self.hosting.stand_in(guest)
            case "become-host":  # No page can send this. Its connection does, when it has checked `host-key`.
                self.hosting.hand_over(guest)
            case kind if kind in rule_making.MESSAGES:
                if self.rule_making:
                    self.rule_making.receive(page, message, now)
            case _:
                self.hosting.check_is_host(guest)
                self._obey_host(guest, message)

    def _obey_host(self, host: Guest, message: Message) -> None:
        match message["type"]:
            case "free":
                self._changes.free(host, message["place"])
            case "bot":
                self._changes.give_to_bot(host, message["place"], self._bot(message["bot"]))
            case "settle":
                self._changes.settle(host, message["request"], message["allow"])
            case "start" if self.lobby:
                self._start(self.lobby, host, message["with_bots"])
            case "start":
                raise Denied("It has started already.")
            case "rule-remove" if self.lobby:
                self.lobby.remove_rule(message["sentence"])
                self.guests.revision += 1
            case "form-set" | "form-press" | "load" if self.lobby:
                self.lobby.receive(message)
                self.guests.revision += 1

    def _control(self, page: Page, name: str) -> None:
        if all(control.name != name for control in self._controls(page)):
            return  # It may have been on offer a moment ago.
        if name == "quit":
            self.closed = True
        elif self.play and name == "again" and self.play.host.waiting.what == "again" and self._new_names():
            self._play_again_with_new_people(self.play.host)
        elif self.play:
            self.play.views[page].viewer.control(name)
            if name == "pause":
                self.guests.announce(f"{page.guest.name or 'The host'} has paused the game.")
            elif name == "resume":
                self.guests.announce("")
            if self.play.host.showing == "menu":
                self._reopen_lobby()

    def _bot(self, name: str | None) -> str:
        """Returns that bot, or with `None` the usual one. Raises `Denied`."""
        bots = self.setup.bots()
        if name is None and bots:
            return "normal" if "normal" in bots else bots[0]
        if name not in bots:
            raise Denied("There is no such bot.")
        return name

    # From the lobby to play, and back

    def _start(self, lobby: Lobby, host: Guest, with_bots: bool) -> None:
        for place in self.guests.seating.free_places() if with_bots else ():
            self._changes.give_to_bot(host, place, self._bot(None))
        lobby.follow_seating()
        if lobby.setup is None:
            raise Denied(lobby.problem)
        if not self._can_start:
            raise Denied("Every seat needs a player or a bot first.")
        setup = setups.allow_for_lag(lobby.setup)
        if self.play:
            self.play.host.start(setup)
        else:
            self.play = self._new_play(self._new_host(setup))
        self._enter_play(self.play.host)

    def _new_play(self, host: playmat.Host) -> Play:
        """The host and the record share one list of paces, so that the file has each race as soon as it ends."""
        host.paces[:0] = self.record.paces
        self.record.paces = host.paces
        return Play(host)

    def _play_again_with_new_people(self, host: playmat.Host) -> None:
        """If a rule names somebody who has gone, the lobby asks what is to become of it."""
        try:
            host.start(attrs.evolve(host.setup, players=self.guests.seating.named_players()))
        except playmat.SetupError:
            host.control("menu")
            self._reopen_lobby()
        else:
            self._enter_play(host)

    def _reopen_lobby(self) -> None:
        seating = self.guests.seating
        seating.players = tuple(seating.named_players())
        self._enter_lobby(attrs.evolve(self.setup, players=seating.players))

    def _enter_lobby(self, setup: playmat.Setup) -> None:
        self.lobby = Lobby(self._plugins, setup, self.guests.seating, self._set_aside, self.record.paces)
        self.rule_making = rule_making.RuleMaking(self.lobby, self.guests, self.hosting)
        self._changes.in_lobby = True
        for guest in self.guests.seating.guests:
            guest.last_place = None
        self._changes.seat_those_who_waited()
        self.guests.revision += 1
        self._follow_seating()

    def _enter_play(self, host: playmat.Host) -> None:
        if self.rule_making:
            self.rule_making.proposals.drop_all("The game began")
            self.rule_making = None
        if self.lobby:
            self.lobby.close()
            for guest in self.guests.seating.guests:
                guest.last_place = None
        self.lobby, self.setup, self.guests.seating.players = None, host.setup, host.setup.players
        self._changes.in_lobby, self._changes.open_places = False, set(self.guests.seating.free_places())
        self.guests.revision += 1
        self._follow_seating()

    def _follow_seating(self) -> None:
        """Brings the form or the game into line with who holds each place."""
        if self.lobby:
            self.lobby.follow_seating()
            self.setup = self.lobby.draft
        elif self.play:
            host = self.play.host
            for player in set(self.guests.seating.players).difference(host.setup.players):
                host.seat_bot(player.name, player.bot)
            host.rename(self._new_names())
            self.setup = host.setup
        self.hosting.follow_guests()

    def _new_names(self) -> dict[str, str]:
        seating = self.guests.seating
        pairs = zip(seating.players, seating.named_players(), strict=True)
        return {player.name: shown.name for player, shown in pairs if player.name != shown.name}

    @property
    def _can_start(self) -> bool:
        has_players = self._has_shared_screen or self.guests.seating.is_full
        return self.lobby is not None and self.lobby.setup is not None and has_players

    # What pages are shown

    def _follow_guests(self) -> None:
        """Works out what depends only on who is here and where they sit."""
        guests, seating, host = self.guests, self.guests.seating, self.hosting.host
        self._changes.drop_stale_requests()
        names = [player.name for player in seating.named_players()]
        self._company = waiting.Company(
            self.hosting.host_name,
            host not in guests.present,
            tuple(names[place] for place in guests.absent_places()),
            () if self._has_shared_screen else tuple(names[place] for place in seating.free_places()),
        )
        rule_sets = (self.lobby.game,) if self.lobby else (self.setup.rules().game, *self.setup.rules().variants)
        self._series = next(
            (rules.title for rules in rule_sets if isinstance(rules, playmat.Variant) and rules.seats), ""
        )
        self._common: dict[str, Any] = guests.describe(host) | {
            "type": "table",
            "title": rule_sets[0].title,
            "bots": self.setup.bots(),
            "host": {"name": self.hosting.host_name, "present": not self._company.host_is_away},
            "fewest": self.lobby.fewest_places if self.lobby else len(names),
            "shared_screen": self._has_shared_screen,
        }
        if self.play:
            self.play.assign({} if self.lobby else {page: self._role(page.guest) for page in guests.pages})

    def _role(self, guest: Guest) -> Role:
        return role_of(guest, None if guest.place is None else self.guests.seating.players[guest.place].name)

    def _controls(self, page: Page) -> tuple[playmat.Control, ...]:
        if self.lobby:
            return (_QUIT,) if page.guest.opener else ()
        view = self.play.views.get(page) if self.play else None
        offered = view.viewer.controls if view else ()
        return tuple(_QUIT if control.name == "quit" else control for control in offered)

    def _note_stage(self) -> None:
        self._unfinished, self._race = "", None
        if self.lobby or not self.play:
            return
        host = self.play.host
        awaited = host.waiting
        has_not_begun = awaited.what == "ready" and not (host.time or self._series)
        if not has_not_begun and awaited.what not in ("again", "watch", "retry"):
            self._unfinished = f"the whole series ({self._series})" if self._series else "this game"
        if awaited.what == "play" and host.real_time:
            self._race = (self._shown, awaited.who, host.players)

    def _show_to(self, page: Page, now: float) -> None:
        if page.is_behind(self._race or (self._shown, self._controls(page), self._unfinished)):
            offers = {"controls": list(map(attrs.asdict, self._controls(page))), "unfinished": self._unfinished}
            page.update(self._common | self._about(page.guest) | offers | {"showing": self.showing})
        if self.play and (view := self.play.views.get(page)):
            view.show(now, self._company, self._race)

    def _about(self, guest: Guest) -> dict[str, Any]:
        """Returns the keys of the message `table` that differ from guest to guest."""
        is_host, lobby = guest is self.hosting.host, self.lobby
        asked_for, notice = self._changes.asked_for(guest), ""
        if asked_for is not None:
            notice = waiting.for_a_seat(self._company)
        elif guest.place is None:
            places = len(self.guests.seating.players)
            notice = guest.why_unseated or waiting.for_a_watcher(self._company, places, lobby is not None)
        if self.hosting.is_vacant and not any(map(self.hosting.may_stand_in, self.guests.present)):
            notice = f"{notice} {waiting.without_a_host(self._company)}".strip()
        return {
            "you": {"name": guest.name, "place": guest.place, "opener": guest.opener},
            "is_host": is_host,
            "can_start": is_host and self._can_start,
            "can_stand_in": self.hosting.may_stand_in(guest),
            "requests": self._changes.describe_requests() if is_host else [],
            "asked_for": asked_for,
            "notice": notice,
            "was_unseated": bool(guest.why_unseated),
            "status": waiting.in_the_lobby(self._company, is_host, lobby.problem) if lobby else "",
        }
