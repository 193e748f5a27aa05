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
from playmat_web.net.claims import Claims
from playmat_web.net.connection import Connection
from playmat_web.net.rates import LOCAL
from playmat_web.net.workers import Worker
from playmat_web.protocol import Denied, Message, dump, is_code, new_code, new_secret, too_many_guesses
from playmat_web.records import Guest, Record, Unreadable
from playmat_web.server_config import ServerConfig

_log = logging.getLogger("playmat.web")
_IDLE = Denied("This table was closed because nothing had happened at it for a long time.", "closed", final=True)
_ELSEWHERE = Denied(
    "Another playmat server that shares this one's files has this table. Use its address, or stop it.", "unavailable"
)
_STUCK = (
    f"It kept the server busy for {limits.STUCK_SECONDS} seconds without a break. "
    "A rule or a bot may be stuck, or the computer may have stalled."
)
_CRASHING = (
    f"The process that runs it died {limits.CRASHES} times while working on it. "
    "A rule or a bot may be crashing, or the computer may be short of memory."
)


@attrs.define
class _Entry:
    """What the server knows of a table, or of one home page."""

    lane: str
    client: str = LOCAL
    """The address that opened it."""
    active_at: float = attrs.Factory(time.time)
    pages: dict[int, Connection] = attrs.Factory(dict)
    left_at: float = 0
    """When a page last left it."""
    crashes: list[float] = attrs.Factory(list)
    """The latest times at which its worker died while busy with it."""
    stop: str | None = None
    """Why it must not be opened. The next worker to get it is told."""

    @property
    def attended_at(self) -> float:
        return max(self.active_at, self.left_at)


class Directory:
    def __init__(self, config: ServerConfig, first_letters: str, max_tables: int, idle_seconds: float) -> None:
        self._config = config
        self._store = config.store
        self.host_key = new_secret()
        self._first_letters = first_letters
        self._max_tables = max_tables
        self._idle_seconds = idle_seconds
        self._claims = Claims(config.log_folder / "table-locks")
        self._tables: dict[str, _Entry] = {}
        self._homes: dict[str, _Entry] = {}
        self._connections: dict[int, Connection] = {}
        self._workers: dict[str, Worker] = {}

    async def run(self) -> None:
        """Looks after the workers and the idle tables until it is cancelled."""
        try:
            for code in self._store.codes():
                if code[0] in self._first_letters:
                    self._take_over(code)
            self._worker(FORMS)
            collector = Collector()
            while True:
                for key, entry in [*self._tables.items(), *self._homes.items()]:
                    if time.time() - entry.active_at > self._idle_seconds:
                        self._end_idle(key, f"nobody had done anything for {self._idle_seconds} s")
                for worker in self._workers.values():
                    worker.check()
                collector.collect_if_needed()
                await asyncio.sleep(1)
        finally:
            await asyncio.gather(*(worker.stop() for worker in self._workers.values()))

    # From the pages

    def has(self, code: str) -> bool:
        """A table on the disk counts, though another server may have it."""
        return code in self._tables or (is_code(code) and code[0] in self._first_letters and self._store.has(code))

    def summaries(self) -> list[Message]:
        latest = sorted(self._tables, key=lambda code: self._tables[code].active_at, reverse=True)
        return [{"code": code, "names": self._names_at(code)} for code in latest[: limits.TABLES_LISTED]]

    def _names_at(self, code: str) -> list[str]:
        try:
            guests = self._store.load(code).guests
        except Unreadable:
            return []
        return [guest.name for guest in guests if guest.name and guest.place is not None]

    def join(self, connection: Connection) -> None:
        key = _key(connection)
        if connection.code and key not in self._tables and not self._take_over(key):
            connection.close(too_many_guesses().message if connection.needs_token else _ELSEWHERE.message)
            return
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
            entry.left_at = time.time()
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
        elif kind == "rejoin":
            self._rejoin(subject, *details)
        elif connection := self._connections.get(subject):
            if kind == "open":
                self._open(connection, *details)
            elif kind == "astray":
                self._redirect(connection, *details)
            else:
                connection.take_news(kind, *details)

    def _open(self, connection: Connection, setup: dict[str, Any], lane: str) -> None:
        try:
            giving_way = self._room_for(connection.client)
            code = self._unused_code()
            opener = Guest(opener=True)
            token = opener.new_token()
            if not self._store.save(code, Record(code, lane, [opener], setup)):
                self._claims.give_up(code)
                raise Denied("The server cannot write to its disk, so it cannot open a table.")
        except Denied as denied:
            connection.send(dump(denied.message))
            return
        if giving_way:
            self._end_idle(giving_way, "it had no page, and a new table needed the room")
        self._tables[code] = _Entry(lane, connection.client)
        self._worker(lane)  # This starts the worker before the table's first page arrives.
        connection.send(dump({"type": "opened", "code": code, "token": token}))

    def _unused_code(self) -> str:
        while True:
            code = new_code(self._first_letters)
            if not self.has(code) and self._claims.take(code):
                return code

    def _take_over(self, code: str) -> bool:
        """Makes a table on the disk one of ours, even if its file is damaged. Fails if another server has it."""
        if not self._claims.take(code):
            return False
        record = self._store.look_at(code)
        lane = record.lane if record and record.lane else FORMS
        self._tables[code] = _Entry(lane, active_at=self._store.changed_at(code, record))
        return True

    def _move(self, code: str, old_lane: str, lane: str) -> None:
        """Hands a table that its worker has let go of to the worker of `lane`, with its pages."""
        entry = self._tables.get(code)
        if entry and entry.lane == old_lane and lane != old_lane:
            entry.lane = lane
            self._rejoin(code, lane)

    def _rejoin(self, code: str, lane: str) -> None:
        """Has all the pages of a table join it afresh, because it has moved, has stopped, or is to be tried again."""
        entry = self._tables.get(code)
        if entry and entry.lane == lane:
            for connection in entry.pages.values():
                self._join_worker(connection, entry)

    def _redirect(self, connection: Connection, message: Message, old_lane: str) -> None:
        """Passes on a message that reached a worker after its table had moved."""
        entry = self._entry(_key(connection))
        if entry and entry.lane != old_lane:
            self.tell(connection, "message", message)

    def _on_worker_exit(self, lane: str, busy_with: str, had_hung: bool) -> None:
        """Its tables resume from their logs as their pages reconnect, unless one has been shown to be the cause."""
        del self._workers[lane]
        entry = self._tables.get(busy_with)
        where = f" while busy with table {busy_with}" if entry else ""
        what = "got stuck" if had_hung else "died"
        _log.error("the worker for %s %s%s; its tables are kept", lane, what, where)
        if entry:
            now = time.monotonic()
            entry.crashes = [at for at in entry.crashes if now - at < limits.CRASH_SECONDS] + [now]
            # One death proves nothing: a table whose bots think is the busy one whenever its worker is killed.
            if had_hung or len(entry.crashes) >= limits.CRASHES:
                entry.stop = _STUCK if had_hung else _CRASHING
                _log.error("table %s has stopped: %s", busy_with, entry.stop)
        elif had_hung:
            self._end(busy_with, Denied(_STUCK, "failed", final=True).message)  # This is a home page.
        for entry in (*self._tables.values(), *self._homes.values()):
            if entry.lane == lane:
                for connection in entry.pages.values():
                    connection.close()

    def _room_for(self, client: str) -> str | None:
        """Returns the table that has to give way to a new one of that client, if any. Raises `Denied` if none can."""
        if client != LOCAL:
            own_codes = [code for code, entry in self._tables.items() if entry.client == client]
            if len(own_codes) >= limits.TABLES_PER_ADDRESS:
                return self._longest_unattended(own_codes, limits.TABLES_PER_ADDRESS, "Your address")
        if len(self._tables) >= self._max_tables:
            return self._longest_unattended(list(self._tables), self._max_tables, "The server")
        return None

    def _longest_unattended(self, codes: list[str], limit: int, whose: str) -> str:
        unattended = [code for code in codes if not self._tables[code].pages]
        oldest = min(unattended, key=lambda code: self._tables[code].attended_at, default=None)
        if oldest is None or time.time() - self._tables[oldest].attended_at < limits.UNATTENDED_SECONDS:
            tables = "1 table" if limit == 1 else f"{limit} tables"
            raise Denied(f"{whose} has {tables}, which is the limit. Close one, or try again later.")
        return oldest

    def _end_idle(self, key: str, why: str) -> None:
        if key in self._tables:
            _log.warning("table %s is closed: %s", key, why)
        self._end(key, _IDLE.message)

    def _end(self, key: str, error: Message) -> None:
        """Removes a table or a home page, and closes its pages with that error. A table's log stays."""
        if entry := self._tables.pop(key, None) or self._homes.pop(key, None):
            self._store.remove(key)
            self._claims.give_up(key)
            if worker := self._workers.get(entry.lane):
                worker.send("drop", key, None)
            for connection in entry.pages.values():
                connection.close(error)

    def _join_worker(self, connection: Connection, entry: _Entry) -> None:
        worker, key = self._worker(entry.lane), _key(connection)
        if entry.stop:
            worker.send("stop", key, None, entry.stop)
            entry.stop = None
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
