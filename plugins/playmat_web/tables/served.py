"""A table of `playmat serve`, which has its own host and log. It sleeps until something is due."""

from __future__ import annotations

import time

import playmat
from playmat_web import lanes
from playmat_web.protocol import Message
from playmat_web.records import Record
from playmat_web.server_config import ServerConfig
from playmat_web.tables import setups
from playmat_web.tables.forms import POLL_MS
from playmat_web.tables.page import Page
from playmat_web.tables.play import earliest
from playmat_web.tables.table import Table

_THINK_MS = 4
_WATCHERS_MS = 10
_MOST_LATE_MS = 250  # A longer delay is a stalled machine, and the players should not pay for it.


class ServedTable:
    """Times are in milliseconds, on any clock. Call `advance` after each of the other methods."""

    def __init__(self, record: Record, config: ServerConfig, now: float) -> None:
        """Goes on from the record and the log. Raises `PlaymatError`."""
        self._record, self._config = record, config
        self._recorder = playmat.Recorder(config.log_folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{record.code}.jsonl")
        self._ticked_at = now
        self._due: float | None = None
        self._has_news = True
        self._saved: object = None
        try:
            self.table = Table(
                record, config.url + record.code, config.plugins, self._resume(), new_host=self._new_host
            )
        except BaseException:
            self._recorder.close()
            raise

    @property
    def lane(self) -> str:
        return self._record.lane

    def join(self, page: Page, token: str | None, needs_token: bool, now: float) -> None:
        self._catch_up(now)
        self.table.join(page, token, needs_token)

    def leave(self, page: Page, now: float) -> None:
        self._catch_up(now)
        self.table.leave(page)

    def receive(self, page: Page, message: Message, now: float) -> None:
        if message["type"] not in ("attempt", "press"):  # Those change nothing until they are released.
            self._catch_up(now)
        self.table.receive(page, message, now)

    def advance(self, now: float, lane: str | None = None) -> float | None:
        """Returns when it is next due. It shows nothing if it now belongs in another lane than `lane`."""
        table, play = self.table, self.table.play
        due = earliest(self._due, play.next_release if play else None)
        if self._has_news or table.form or (due is not None and due <= now):
            self._catch_up(now)
            if play:
                for view in play.release(now):
                    self._tick(play.host, 0)
                    view.settle()
            self._save()
            if lane in (None, self.lane):
                table.show(now)
            self._due, self._has_news = play.due(now) if play else None, False
        else:
            table.show_watchers(now)
        polling = now + POLL_MS if table.form and table.form.is_advising else None
        watching = now + _WATCHERS_MS if table.watchers_behind else None
        return earliest(self._due, play.next_release if play else None, polling, watching)

    def close(self) -> None:
        try:
            self.table.close()
        finally:
            self._recorder.close()

    def _catch_up(self, now: float) -> None:
        """Lets the time since the last tick pass at the table."""
        play, since = self.table.play, self._ticked_at
        ms = int(now - since)
        self._ticked_at, self._has_news = since + ms, True
        if play and (ms or (self._due is not None and self._due <= now)):
            for view in play.views.values():
                view.set_time(now)
            if self._due is not None:
                ms = min(ms, int(max(0, self._due - since)) + _MOST_LATE_MS)
            self._tick(play.host, ms)
            self._due = None

    def _tick(self, host: playmat.Host, ms: int) -> None:
        host.tick(ms, think_ms=None if self.lane == lanes.RACES else _THINK_MS)

    def _save(self) -> None:
        table, record, log = self.table, self._record, self._recorder.path
        is_paused = table.play is not None and table.play.host.stage == "paused"
        state = (table.guests.revision, table.showing == "menu", is_paused, log)
        if state != self._saved:
            self._saved = state
            table.update_record()
            record.lane = lanes.FORMS if record.in_menu else setups.lane_for(table.setup)
            record.log, record.is_paused = str(log) if log else None, is_paused
            self._config.store.save(record.code, record)

    def _new_host(self, start: playmat.Setup | playmat.Contest) -> playmat.Host:
        return playmat.Host(start, recorder=self._recorder, guided=True)

    def _resume(self) -> playmat.Host | None:
        record, plugins = self._record, self._config.plugins
        if record.playing is None:
            return None
        setup = setups.from_json(record.playing, plugins)
        host = self._new_host(self._recorder.resume(record.log, plugins) if record.log else setup)
        for player in set(setup.players).difference(host.setup.players):
            host.seat_bot(player.name, player.bot)
        if record.log:
            host.control("ready")  # They have said so once. A race still waits for them, and counts them in.
        if record.is_paused:
            host.control("pause")
        if record.in_menu:
            host.control("menu")
        return host
