"""All the tables of `playmat serve`: which there are, which worker runs each, and when each goes away."""

from __future__ import annotations

import asyncio
import functools
import logging
import time
from typing import Any

import attrs

from playmat_web import limits
from playmat_web.garbage import Collector
from playmat_web.lanes import FORMS
from playmat_web.net.connection import Connection
from playmat_web.net.rates import LOCAL
from playmat_web.net.workers import Worker
from playmat_web.protocol import FAILED, HUNG, Denied, Message, dump, new_code
from playmat_web.records import Guest, Record
from playmat_web.venue import Venue

_log = logging.getLogger("playmat.web")
_IDLE = Denied("This table was closed because nothing had happened at it for a long time.", "closed", final=True)


@attrs.define
class _Entry:
    lane: str
    client: str = LOCAL
    """Who opened it."""
    active_at: float = attrs.Factory(time.time)
    pages: dict[int, Connection] = attrs.Factory(dict)


class Directory:
    def __init__(self, venue: Venue, first_letters: str, most_tables: int, idle_seconds: float) -> None:
        self._venue, self._store, self._first_letters = venue, venue.store, first_letters
        self._most_tables, self._idle_seconds = most_tables, idle_seconds
        saved = (found for found in self._store.tables() if found[0].code[0] in first_letters)
        self._tables = {record.code: _Entry(record.lane, active_at=at) for record, at in saved}
        self._homes: dict[str, _Entry] = {}
        self._connections: dict[int, Connection] = {}
        self._workers: dict[str, Worker] = {}

    async def run(self) -> None:
        """Look after the workers and the idle tables until it is cancelled."""
        try:
            self._worker(FORMS)
            collector = Collector()
            while True:
                for key, entry in [*self._tables.items(), *self._homes.items()]:
                    if time.time() - entry.active_at > self._idle_seconds:
                        self._end(key, _IDLE.message)
                for worker in self._workers.values():
                    worker.check()
                collector.look()
                await asyncio.sleep(1)
        finally:
            await asyncio.gather(*(worker.stop() for worker in self._workers.values()))

    # From the pages

    def has(self, code: str) -> bool:
        return code in self._tables

    def join(self, connection: Connection) -> None:
        key = _key(connection)
        entry = self._tables[key] if connection.code else self._homes.setdefault(key, _Entry(FORMS))
        entry.pages[connection.number] = self._connections[connection.number] = connection
        self._introduce(connection, entry)

    def tell(self, connection: Connection, kind: str, detail: Any) -> None:
        if entry := self._entry(key := _key(connection)):
            if kind == "message":
                entry.active_at = time.time()
            self._worker(entry.lane).send(kind, key, connection.number, detail)

    def leave(self, connection: Connection) -> None:
        entry = self._entry(key := _key(connection))
        if self._connections.pop(connection.number, None) and entry:
            del entry.pages[connection.number]
            self._homes.pop(key, None)
            if worker := self._workers.get(entry.lane):
                worker.send("leave", key, connection.number)

    # From the workers

    def _hear(self, news: tuple[Any, ...]) -> None:
        kind, subject, *details = news
        if kind == "ended":
            self._end(subject, *details)
        elif kind == "moved":
            self._move(subject, *details)
        elif connection := self._connections.get(subject):
            if kind == "open":
                self._open(connection, *details)
            elif kind == "astray":
                self._redirect(connection, *details)
            else:
                connection.take_news(kind, *details)

    def _open(self, connection: Connection, setup: dict[str, Any], lane: str) -> None:
        try:
            self._make_room(connection.client)
            while (code := new_code(self._first_letters)) in self._tables:
                pass
            token = (opener := Guest(opener=True)).new_token()
            if not self._store.save(code, Record(code, lane, [opener], setup)):
                raise Denied("The server cannot write to its disk, so it cannot open a table.")
        except Denied as denied:
            connection.send(dump(denied.message))
            return
        self._tables[code] = _Entry(lane, connection.client)
        self._worker(lane)
        connection.send(dump({"type": "opened", "code": code, "token": token, "remember": setup}))

    def _move(self, code: str, was: str, lane: str) -> None:
        """A worker has let go of a table. Any pages that it has go on in `lane`."""
        entry = self._tables.get(code)
        if entry and entry.lane == was != lane:
            entry.lane = lane
            for connection in entry.pages.values():
                self._introduce(connection, entry)

    def _redirect(self, connection: Connection, message: Message, was: str) -> None:
        entry = self._entry(_key(connection))
        if entry and entry.lane != was:
            self.tell(connection, "message", message)

    def _mourn(self, lane: str, culprit: str, had_hung: bool) -> None:
        """The other tables of that worker lose nothing: their pages connect again, and the logs are resumed."""
        del self._workers[lane]
        cause = f" at table {culprit}, which has ended" if culprit else ""
        _log.error("the worker for %s %s%s", lane, "got stuck" if had_hung else "died", cause)
        self._end(culprit, HUNG if had_hung else FAILED)
        for entry in (*self._tables.values(), *self._homes.values()):
            for connection in entry.pages.values() if entry.lane == lane else ():
                connection.close()

    def _make_room(self, client: str) -> None:
        """Raises `Denied`."""
        own = [] if client == LOCAL else [code for code, entry in self._tables.items() if entry.client == client]
        for whose, codes, most in (
            ("Your address", own, limits.TABLES_PER_ADDRESS),
            ("The server", self._tables, self._most_tables),
        ):
            if len(codes) >= most:
                unattended = ((self._tables[one].active_at, one) for one in codes if not self._tables[one].pages)
                at, code = min(unattended, default=(time.time(), ""))
                if time.time() - at < limits.UNATTENDED_SECONDS:
                    tables = f"{most} table{'s' * (most > 1)}"
                    raise Denied(f"{whose} has {tables}, which is the limit. Close one, or try again later.")
                self._end(code, _IDLE.message)

    def _end(self, key: str, error: Message) -> None:
        """Its log stays."""
        if entry := self._tables.pop(key, None) or self._homes.pop(key, None):
            self._store.remove(key)
            if worker := self._workers.get(entry.lane):
                worker.send("drop", key, None)
            for connection in entry.pages.values():
                connection.close(error)

    def _introduce(self, connection: Connection, entry: _Entry) -> None:
        worker, key = self._worker(entry.lane), _key(connection)
        if connection.code is None:
            worker.send("home", key, connection.number, connection.remembered)
        else:
            worker.send("join", key, connection.number, connection.token, connection.needs_token, connection.round_trip)

    def _entry(self, key: str) -> _Entry | None:
        return self._tables.get(key) or self._homes.get(key)

    def _worker(self, lane: str) -> Worker:
        if lane not in self._workers:
            self._workers[lane] = Worker(lane, self._venue, self._hear, functools.partial(self._mourn, lane))
        return self._workers[lane]


def _key(connection: Connection) -> str:
    return connection.code or f"home-{connection.number}"
