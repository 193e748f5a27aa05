"""The renderer `web`: the one table of `playmat play` or `resume`, in the browser."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import Any

import playmat
from playmat.scene import Invitation
from playmat_web import console
from playmat_web.net.bridge import Bridge
from playmat_web.net.listening import Listener
from playmat_web.protocol import CLOSED, Denied, new_code
from playmat_web.records import Record, digest
from playmat_web.server_config import ServerConfig
from playmat_web.tables.page import Page
from playmat_web.tables.table import Table

_SAVED = Denied("The match has been left. This page will go on when it is resumed.", "unavailable").message


def _now() -> float:
    return time.perf_counter() * 1000


class WebDisplay(playmat.Display):
    def __init__(self, host: playmat.Host, listener: Listener, host_names: Iterable[str]) -> None:
        self._host = host
        self._store = ServerConfig(listener.url, host.setup.plugins, playmat.Recorder.folder()).store
        self._pages: dict[int, Page] = {}
        self._news: list[tuple[Any, ...]] = []
        self._saved: object = None
        self._saved_as = self._record_name()
        # A match that is resumed keeps its code and its guests, so that their pages find it again.
        record = self._saved_record() or Record(new_code())
        link = listener.url + record.code
        has_window = any(renderer.takes_input and renderer.name != "web" for renderer in host.renderers)
        self._table = Table(record, link, host.setup.plugins, host, has_shared_screen=has_window)
        self._invitation = Invitation(link, record.code, self._table.qr)
        self._share_the_table()
        self._bridge = Bridge(listener, record.code, host_names)
        other_links = [url + record.code for url in listener.other_urls]
        console.announce(link, listener.is_public, "--set web.lan=true", other_links)
        console.offer_host_link(link, self._bridge.host_key)

    def poll(self) -> None:
        now, table = _now(), self._table
        table.follow_host()
        for view in table.play.views.values() if table.play else ():
            view.set_time(now)
        for _ in range(len(self._bridge.commands)):
            self._carry_out(*self._bridge.commands.popleft(), now)
            table.show(now)
        for _ in table.play.release(now) if table.play else ():
            pass
        self._share_the_table()

    def show(self) -> None:
        table = self._table
        table.follow_host()
        for view in table.play.views.values() if table.play else ():
            view.settle()
        self._share_the_table()
        table.show(_now())
        self._host.closed |= table.closed
        self._deliver()

    def close(self) -> None:
        try:
            self._table.close()
            is_over = self._host.waiting.what in ("again", "watch")  # Only a finished contest has a replay.
            if is_over and self._saved_as:
                self._store.remove(self._saved_as)
            for page in self._pages.values():
                page.close(CLOSED if is_over or self._table.closed or not self._saved_as else _SAVED)
            self._deliver()
        finally:
            self._bridge.stop()

    def _carry_out(self, kind: str, number: int, detail: Any, now: float) -> None:
        if kind == "join":
            self._pages[number] = Page(number, self._news.append)
            self._table.join(self._pages[number], *detail)
        elif page := self._pages.get(number):
            if kind == "message":
                self._table.receive(page, detail, now)
            elif kind == "lag":
                page.round_trip = detail
            else:
                self._table.leave(self._pages.pop(number))

    def _share_the_table(self) -> None:
        """Tell the other renderers which seats the phones hold, and keep the guests for a `resume`."""
        table, name = self._table, self._record_name()
        if self._saved == (state := (table.guests.revision, name)):
            return
        self._saved, seating = state, table.guests.seating
        held = (seating.players[guest.place].name for guest in seating.guests if guest.place is not None)
        self._host.elsewhere = frozenset(held)
        is_wanted = not seating.is_full or table.guests.absent_places() or not table.guests.pages
        self._host.invitation = self._invitation if is_wanted else None
        if self._saved_as and name != self._saved_as:
            self._store.remove(self._saved_as)
        self._saved_as = name
        if name and table.showing != "lobby":
            self._store.save(name, table.record)

    def _saved_record(self) -> Record | None:
        name = self._saved_as
        record = self._store.look_at(name) if name and self._store.has(name) else None
        for guest in record.guests if record else ():
            if guest.place not in range(len(self._host.setup.players)):
                guest.place = None  # This file has no set-up, so its places could not be checked on reading.
        return record

    def _record_name(self) -> str | None:
        log = self._host.log
        return f"log-{digest(str(log.absolute()))[:16]}" if log else None

    def _deliver(self) -> None:
        if self._news:
            self._bridge.deliver(self._news.copy())
            self._news.clear()
