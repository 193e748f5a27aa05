"""The tables of one worker: it hands each its commands, wakes it when it is due, and stops it alone if it fails."""

from __future__ import annotations

import heapq
import logging
import math
from collections.abc import Callable

import playmat
from playmat_web import limits
from playmat_web.protocol import CLOSED, Denied, is_code
from playmat_web.records import Unreadable
from playmat_web.server_config import ServerConfig
from playmat_web.tables.home import Home
from playmat_web.tables.opening import Opening
from playmat_web.tables.page import Command, Emit, Page
from playmat_web.tables.served import ServedTable
from playmat_web.tables.stopped import CannotRun, StoppedTable

_log = logging.getLogger("playmat.web")


class Lane:
    def __init__(self, name: str, config: ServerConfig, emit: Emit, hangs: list[str]) -> None:
        """A watchdog adds to `hangs` a description of each rule that it has had to interrupt."""
        self._name, self._config, self._emit, self._hangs = name, config, emit, hangs
        self._tables: dict[str, ServedTable | StoppedTable] = {}
        self._openings: dict[str, Opening] = {}
        self._being_tried: set[str] = set()
        """The tables that have run here ever since they were last tried again."""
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
        for key in [*self._homes, *self._openings, *self._tables]:
            self._drop(key)

    def _carry_out(self, command: Command, now: float) -> None:
        kind, key, number, *details = command
        table, home, page = self._tables.get(key), self._homes.get(key), self._pages.get(key, {}).get(number)
        if kind == "home":
            self._homes[key] = Home(Page(number, self._emit), details[0], self._config.plugins, self._emit)
        elif kind == "drop" or (kind == "leave" and home):
            self._drop(key)
        elif kind == "stop":
            self._stop(key, details[0])
        elif key in self._openings:
            self._openings[key].keep(command)
        elif kind == "join" and not table:
            self._open(key, command)
        elif kind == "join":
            token, needs_token, round_trip = details
            self._join(key, Page(number, self._emit, round_trip), token, needs_token, now)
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

    def _open(self, code: str, join: Command) -> None:
        record = self._config.store.load(code)
        if record.lane and record.lane != self._name:
            self._drop(code)
            self._emit(("moved", code, self._name, record.lane))
        else:
            self._openings[code] = Opening(ServedTable(record, self._config), self._emit)
            self._openings[code].keep(join)

    def _join(self, code: str, page: Page, token: str | None, needs_token: bool, now: float) -> None:
        pages = self._pages.setdefault(code, {})
        if earlier := pages.get(page.number):
            self._tables[code].leave(earlier, now)
        pages[page.number] = page
        self._tables[code].join(page, token, needs_token, now)

    def _guarded(self, key: str, now: float, work: Callable[[], None]) -> None:
        """Does the work and moves that table on. If either fails or hangs, only that table stops."""
        failure = None
        try:
            work()
            self._advance(key, now)
        except Exception as error:
            failure = error
        if self._hangs:
            failure = playmat.RuleError(self._hangs[0])
        if failure is None:
            return
        why = _in_words(failure)
        cause = failure.__cause__ if isinstance(failure, CannotRun) else why
        is_expected = isinstance(failure, playmat.PlaymatError)
        _log.error("%s has stopped: %s", _named(key), cause, exc_info=None if is_expected else failure)
        if is_code(key):
            self._stop(key, why)
            self._advance(key, now)
            self._emit(("rejoin", key, self._name))
        else:
            self._drop(key)
            self._emit(("ended", key, Denied(why, "failed", final=True).message))
        self._hangs.clear()

    def _stop(self, code: str, why: str) -> None:
        is_again = code in self._being_tried
        self._drop(code)
        self._tables[code] = StoppedTable(code, why, self._config, self._name, again=is_again)

    def _advance(self, key: str, now: float) -> None:
        if opening := self._openings.get(key):
            self._advance_opening(key, opening, now)
        elif table := self._tables.get(key):
            self._advance_table(key, table, now)

    def _advance_opening(self, code: str, opening: Opening, now: float) -> None:
        if not opening.work():
            self._schedule(code, now + 1)  # Every table that is due by now comes first.
            return
        self._tables[code] = self._openings.pop(code).served
        for command in opening.commands:
            self._carry_out(command, now)
            self._advance(code, now)
        self._advance(code, now)  # All its pages may have left meanwhile.

    def _advance_table(self, code: str, table: ServedTable | StoppedTable, now: float) -> None:
        due = table.advance(now, self._name)
        if table.is_watched or not table.is_saved:
            self._unwatched_since.pop(code, None)
            put_away_at = math.inf
        else:
            put_away_at = self._unwatched_since.setdefault(code, now) + limits.IN_MEMORY_SECONDS * 1000
        if table.is_closed:
            self._drop(code)
            self._emit(("ended", code, CLOSED))
        elif isinstance(table, StoppedTable) and table.is_to_be_opened:
            self._drop(code)
            self._being_tried.add(code)
            self._emit(("rejoin", code, self._name))
        elif table.is_saved and (table.lane != self._name or now >= put_away_at):
            self._drop(code)
            self._emit(("moved", code, self._name, table.lane))
        else:
            self._schedule(code, put_away_at if due is None else min(due, put_away_at))

    def _schedule(self, key: str, due: float | None) -> None:
        if due is None or due == math.inf:
            self._due.pop(key, None)
        elif due < self._due.get(key, math.inf):  # Waking too soon does no harm, and keeps the queue short.
            self._due[key] = due
            heapq.heappush(self._queue, (due, key))

    def _drop(self, key: str) -> None:
        self._being_tried.discard(key)
        for known in (self._pages, self._due, self._unwatched_since):
            known.pop(key, None)
        self._homes.pop(key, None)
        if dropped := self._openings.pop(key, None) or self._tables.pop(key, None):
            try:
                dropped.close()
            except Exception:
                _log.exception("table %s did not close cleanly", key)


def _named(key: str) -> str:
    return f"table {key}" if is_code(key) else "a home page"


def _in_words(failure: Exception) -> str:
    """Returns what pages are told of a failure."""
    if isinstance(failure, CannotRun):
        return str(failure)
    if isinstance(failure, Unreadable):
        return f"Its file on the server cannot be read: {failure}."
    if isinstance(failure, playmat.SetupError):
        return f"Its game cannot be set up on this server: {failure}."
    if isinstance(failure, playmat.RuleError):
        return f"A rule or a bot has failed: {failure}."
    return "The server met an error that it did not expect. Its console has the details."
