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
from playmat_web.server_config import ServerConfig

_log = logging.getLogger("playmat.web")
_IDLE = Denied("This table was closed because nothing had happened at it for a long time.", "closed", final=True)


@attrs.define
class _Entry:
    """What the server knows of a table, or of one home page."""

    lane: str
    client: str = LOCAL
    """The address that opened it."""
    active_at: float = attrs.Factory(time.time)
    pages: dict[int, Connection] = attrs.Factory(dict)


class Directory:
    def __init__(self, config: ServerConfig, first_letters: str, max_tables: int, idle_seconds: float) -> None:
        self._config = config
        self._store = config.store
        self._first_letters = first_letters
        self._max_tables = max_tables
        self._idle_seconds = idle_seconds
        self._tables = {
            record.code: _Entry(record.lane, active_at=changed_at)
            for record, changed_at in self._store.tables()
            if record.code[0] in first_letters
        }
        self._homes: dict[str, _Entry] = {}
        self._connections: dict[int, Connection] = {}
        self._workers: dict[str, Worker] = {}

    async def run(self) -> None:
        """Looks after the workers and the idle tables until it is cancelled."""
        try:
            self._worker(FORMS)
            collector = Collector()
            while True:
                for key, entry in [*self._tables.items(), *self._homes.items()]:
                    if time.time() - entry.active_at > self._idle_seconds:
                        self._end(key, _IDLE.message)
                for worker in self._workers.values():
                    worker.check()
                collector.collect_if_needed()
                await asyncio.sleep(1)
        finally:
            await asyncio.gather(*(worker.stop() for worker in self._workers.values()))

    # From the pages

    def has(self, code: str) -> bool:
        return code in self._tables

    def join(self, connection: Connection) -> None:
        key = _key(connection)
        entry = self._tables[key] if connection.code else self._homes.setdefault(key, _Entry(FORMS))
        entry.pages[connection.number] = connection
        self._connections[connection.number] = connection
        self._join_worker(connection, entry)

    def tell(self, connection: Connection, kind: str, detail: Any) -> None:
        key = _key(connection)
        if entry := self._entry(key):
            if kind == "message":
                entry.active_at = time.time()
            self._worker(entry.lane).send(kind, key, connection.number, detail)

    def leave(self, connection: Connection) -> None:
        key = _key(connection)
        entry = self._entry(key)
        if self._connections.pop(connection.number, None) and entry:
            del entry.pages[connection.number]
            self._homes.pop(key, None)
            if worker := self._workers.get(entry.lane):
                worker.send("leave", key, connection.number)

    # From the workers

    def _on_news(self, news: tuple[Any, ...]) -> None:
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
            code = self._unused_code()
            opener = Guest(opener=True)
            token = opener.new_token()
            if not self._store.save(code, Record(code, lane, [opener], setup)):
                raise Denied("The server cannot write to its disk, so it cannot open a table.")
        except Denied as denied:
            connection.send(dump(denied.message))
            return
        self._tables[code] = _Entry(lane, connection.client)
        self._worker(lane)  # This starts the worker before the table's first page arrives.
        connection.send(dump({"type": "opened", "code": code, "token": token, "remember": setup}))

    def _unused_code(self) -> str:
        while True:
            code = new_code(self._first_letters)
            if code not in self._tables:
                return code

    def _move(self, code: str, old_lane: str, lane: str) -> None:
        """Hands a table that its worker has let go of to the worker of `lane`, with its pages."""
        entry = self._tables.get(code)
        if entry and entry.lane == old_lane and lane != old_lane:
            entry.lane = lane
            for connection in entry.pages.values():
                self._join_worker(connection, entry)

    def _redirect(self, connection: Connection, message: Message, old_lane: str) -> None:
        """Passes on a message that reached a worker after its table had moved."""
        entry = self._entry(_key(connection))
        if entry and entry.lane != old_lane:
            self.tell(connection, "message", message)

    def _on_worker_exit(self, lane: str, culprit: str, had_hung: bool) -> None:
        """Ends the table that the worker was busy with. The others resume from their logs as pages reconnect."""
        del self._workers[lane]
        cause = f" at table {culprit}, which has ended" if culprit else ""
        _log.error("the worker for %s %s%s", lane, "got stuck" if had_hung else "died", cause)
        self._end(culprit, HUNG if had_hung else FAILED)
        for entry in (*self._tables.values(), *self._homes.values()):
            if entry.lane == lane:
                for connection in entry.pages.values():
                    connection.close()

    def _make_room(self, client: str) -> None:
        """Makes room for one more table of that client. Raises `Denied` if there is none."""
        if client != LOCAL:
            own_codes = [code for code, entry in self._tables.items() if entry.client == client]
            self._keep_below(limits.TABLES_PER_ADDRESS, own_codes, "Your address")
        self._keep_below(self._max_tables, list(self._tables), "The server")

    def _keep_below(self, limit: int, codes: list[str], whose: str) -> None:
        """If those tables have reached the limit, ends the longest unattended one, or else raises `Denied`."""
        if len(codes) < limit:
            return
        unattended = [code for code in codes if not self._tables[code].pages]
        oldest = min(unattended, key=lambda code: self._tables[code].active_at, default=None)
        if oldest is None or time.time() - self._tables[oldest].active_at < limits.UNATTENDED_SECONDS:
            tables = "1 table" if limit == 1 else f"{limit} tables"
            raise Denied(f"{whose} has {tables}, which is the limit. Close one, or try again later.")
        self._end(oldest, _IDLE.message)

    def _end(self, key: str, error: Message) -> None:
        """Removes a table or a home page, and closes its pages with that error. A table's log stays."""
        if entry := self._tables.pop(key, None) or self._homes.pop(key, None):
            self._store.remove(key)
            if worker := self._workers.get(entry.lane):
                worker.send("drop", key, None)
            for connection in entry.pages.values():
                connection.close(error)

    def _join_worker(self, connection: Connection, entry: _Entry) -> None:
        worker, key = self._worker(entry.lane), _key(connection)
        if connection.code is None:
            worker.send("home", key, connection.number, connection.remembered)
        else:
            worker.send("join", key, connection.number, connection.token, connection.needs_token, connection.round_trip)

    def _entry(self, key: str) -> _Entry | None:
        return self._tables.get(key) or self._homes.get(key)

    def _worker(self, lane: str) -> Worker:
        """Returns the lane's worker, which is started if there is none."""
        if lane not in self._workers:
            self._workers[lane] = Worker(
                lane, self._config, self._on_news, functools.partial(self._on_worker_exit, lane)
            )
        return self._workers[lane]


def _key(connection: Connection) -> str:
    return connection.code or f"home-{connection.number}"
