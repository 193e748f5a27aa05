"""The tables of one worker: it hands each its commands, wakes it when it is due, and ends it alone if it fails."""

from __future__ import annotations

import heapq
import logging
import math
from collections.abc import Callable
from typing import Any

import playmat
from playmat_web import limits
from playmat_web.protocol import CLOSED, FAILED, HUNG, Denied, Message
from playmat_web.server_config import ServerConfig
from playmat_web.tables.home import Home
from playmat_web.tables.page import Emit, Page
from playmat_web.tables.served import ServedTable

Command = tuple[Any, ...]
"""Its kind, a table's code or a home page's key, a page's number, and then what the kind needs."""

_log = logging.getLogger("playmat.web")
_UNAVAILABLE = Denied("This table cannot be opened just now. The server's console says why.", "unavailable").message


class Lane:
    def __init__(self, name: str, config: ServerConfig, emit: Emit, hangs: list[str]) -> None:
        """A watchdog adds to `hangs` a description of each rule that it has had to interrupt."""
        self._name, self._config, self._emit, self._hangs = name, config, emit, hangs
        self._tables: dict[str, ServedTable] = {}
        self._homes: dict[str, Home] = {}
        self._pages: dict[str, dict[int, Page]] = {}
        self._unwatched_since: dict[str, float] = {}
        self._due: dict[str, float] = {}
        self._queue: list[tuple[float, str]] = []

    def next_due(self) -> tuple[float, str] | None:
        while self._queue and self._due.get(self._queue[0][1]) != self._queue[0][0]:
            heapq.heappop(self._queue)
        return self._queue[0] if self._queue else None

    def wake(self, key: str, now: float) -> None:
        del self._due[key]
        self._guarded(key, now, lambda: None)

    def handle(self, command: Command, now: float) -> None:
        self._guarded(command[1], now, lambda: self._carry_out(command, now))

    def close(self) -> None:
        for key in [*self._homes, *self._tables]:
            self._drop(key)

    def _carry_out(self, command: Command, now: float) -> None:
        kind, key, number, *details = command
        table, home, page = self._tables.get(key), self._homes.get(key), self._pages.get(key, {}).get(number)
        if kind == "home":
            self._homes[key] = Home(Page(number, self._emit), details[0], self._config.plugins, self._emit)
        elif kind == "join":
            token, needs_token, round_trip = details
            self._join(key, Page(number, self._emit, round_trip), token, needs_token, now)
        elif kind == "drop" or (kind == "leave" and home):
            self._drop(key)
        elif kind == "message" and home:
            home.receive(details[0])
        elif kind == "message" and table and page:
            table.receive(page, details[0], now)
        elif kind == "message":
            self._emit(("astray", number, details[0], self._name))  # Its table has just moved to another lane.
        elif kind == "lag" and page:
            page.round_trip = details[0]
        elif kind == "leave" and table and page:
            table.leave(self._pages[key].pop(number), now)

    def _join(self, code: str, page: Page, token: str | None, needs_token: bool, now: float) -> None:
        if code not in self._tables:
            record = self._config.store.load(code)
            if record and record.lane != self._name:
                self._emit(("moved", code, self._name, record.lane))
                return
            try:
                if record is None:
                    raise playmat.SetupError("its file is missing or damaged")
                self._tables[code] = ServedTable(record, self._config, now)
            except playmat.PlaymatError as error:
                _log.warning("cannot open table %s: %s", code, error)
                page.close(_UNAVAILABLE)
                return
        pages = self._pages.setdefault(code, {})
        if earlier := pages.get(page.number):
            self._tables[code].leave(earlier, now)
        pages[page.number] = page
        self._tables[code].join(page, token, needs_token, now)

    def _guarded(self, key: str, now: float, work: Callable[[], None]) -> None:
        """Does the work and moves that table on. If either fails or hangs, only that table ends."""
        ending: Message | None = None
        try:
            work()
            self._advance(key, now)
        except Exception as error:
            ending = FAILED
            if not self._hangs:
                _log.error("table %s has ended: %s", key, error, exc_info=not isinstance(error, playmat.PlaymatError))
        if self._hangs:
            ending = HUNG
            _log.error("table %s has ended: %s", key, self._hangs[0])
        if ending:
            self._drop(key)
            self._hangs.clear()
            self._emit(("ended", key, ending))

    def _advance(self, key: str, now: float) -> None:
        if home := self._homes.get(key):
            self._schedule(key, home.advance(now))
        elif served := self._tables.get(key):
            due = served.advance(now, self._name)
            if served.table.guests.pages:
                self._unwatched_since.pop(key, None)
                put_away_at = math.inf
            else:
                put_away_at = self._unwatched_since.setdefault(key, now) + limits.IN_MEMORY_SECONDS * 1000
            if served.table.closed:
                self._drop(key)
                self._emit(("ended", key, CLOSED))
            elif served.lane != self._name or now >= put_away_at:
                self._drop(key)
                self._emit(("moved", key, self._name, served.lane))
            else:
                self._schedule(key, put_away_at if due is None else min(due, put_away_at))

    def _schedule(self, key: str, due: float | None) -> None:
        if due is None or due == math.inf:
            self._due.pop(key, None)
        elif due < self._due.get(key, math.inf):  # Waking too soon does no harm, and keeps the queue short.
            self._due[key] = due
            heapq.heappush(self._queue, (due, key))

    def _drop(self, key: str) -> None:
        for known in (self._pages, self._due, self._unwatched_since):
            known.pop(key, None)
        if dropped := self._homes.pop(key, None) or self._tables.pop(key, None):
            try:
                dropped.close()
            except Exception:
                _log.exception("table %s did not close cleanly", key)
