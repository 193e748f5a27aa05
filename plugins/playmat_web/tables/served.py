"""A table of `playmat serve`, which has its own host and log. It sleeps until something is due."""

from __future__ import annotations

import logging
import os
import time
from collections.abc import Generator

import attrs

import playmat
from playmat_web import lanes
from playmat_web.protocol import Message
from playmat_web.records import Record, Scores
from playmat_web.server_config import ServerConfig
from playmat_web.tables import setups
from playmat_web.tables.lobby import POLL_MS
from playmat_web.tables.page import Page
from playmat_web.tables.play import earliest
from playmat_web.tables.saving import Saver
from playmat_web.tables.stopped import CannotRun
from playmat_web.tables.table import Table

_log = logging.getLogger("playmat.web")

_THINK_MS = 4
_WATCHERS_MS = 10
_MOST_LATE_MS = 250  # A longer delay is a stalled machine, and the players should not pay for it.


class ServedTable:
    """Times are in milliseconds, on any clock. Call `advance` after each of the other methods."""

    def __init__(self, record: Record, config: ServerConfig) -> None:
        """It can be used once `open` is done."""
        self._record, self._config = record, config
        self._recorder = playmat.Recorder(config.log_folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{record.code}.jsonl")
        self._saver = Saver(record, config.store, self._recorder)
        self._ticked_at: float | None = None
        self._due: float | None = None
        self._has_news = True
        self._saved: object = None
        self._last_notice = ""
        self._has_notice = self._has_failed = False

    def open(self) -> Generator[None, None, None]:
        """Goes on from the record and the log, and yields after each input of that. Raises `PlaymatError`."""
        record, config = self._record, self._config
        try:
            host = None
            if record.lobby is None:
                host = yield from self._resume()
            elif record.scores is None:
                yield from self._recover_scores()
            self.table = Table(record, config.url + record.code, config.plugins, host, new_host=self._new_host)
        except BaseException:
            self._recorder.close()
            raise

    @property
    def is_watched(self) -> bool:
        return bool(self.table.guests.pages)

    @property
    def is_closed(self) -> bool:
        return self.table.closed

    @property
    def is_saved(self) -> bool:
        """Whether its files hold all of it. Until they do, it must stay in this worker's memory."""
        return self._saver.is_saved

    @property
    def lane(self) -> str:
        return self._record.lane

    def join(self, page: Page, token: str | None, needs_token: bool, now: float) -> None:
        self._catch_up(now)
        self.table.join(page, token, needs_token)
        if page in self.table.guests.pages:
            self._saver.greet(page)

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
        due = earliest(self._due, play.next_release if play else None, self._saver.due, table.hosting.due)
        if self._has_news or table.lobby or (due is not None and due <= now):
            self._catch_up(now)
            if play:
                for view in play.release(now):
                    self._tick(play.host, 0)
                    view.settle()
            self._report_failure()
            self._save(now)
            if lane in (None, self.lane) or not self.is_saved:
                table.show(now)
            self._due, self._has_news = play.due(now) if play else None, False
        else:
            table.show_watchers(now)
        polling = now + POLL_MS if table.lobby and table.lobby.is_advising else None
        watching = now + _WATCHERS_MS if table.watchers_behind else None
        trying = table.rule_making.due if table.rule_making else None
        return earliest(
            self._due,
            play.next_release if play else None,
            polling,
            trying,
            watching,
            table.hosting.due,
            self._saver.due,
        )

    def close(self) -> None:
        try:
            self.table.close()
        finally:
            self._saver.last_try()
            self._recorder.close()

    def _catch_up(self, now: float) -> None:
        """Lets the time since the last tick pass at the table."""
        play = self.table.play
        since = now if self._ticked_at is None else self._ticked_at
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

    def _report_failure(self) -> None:
        """A rule that raises on a timer, or a bot that raises, halts the game. Its pages are told by the host."""
        if not (self._has_failed or self._has_notice):  # Every failure is announced.
            return
        play, self._has_notice = self.table.play, False
        had_failed, self._has_failed = self._has_failed, play is not None and play.host.waiting.what == "retry"
        if self._has_failed and not had_failed:
            _log.error("the game at table %s cannot go on: %s", self._record.code, self._last_notice)

    def _save(self, now: float) -> None:
        table, record = self.table, self._record
        host = table.play.host if table.play else None
        is_paused = host is not None and host.stage == "paused"
        games = host.games if host else None
        is_logged = self._recorder.catch_up()
        state = (table.guests.revision, is_paused, self._recorder.path, is_logged, games)
        if state != self._saved:
            self._saved = state
            table.update_record()
            record.lane = lanes.FORMS if record.in_menu else setups.lane_for(table.setup)
            record.is_paused = is_paused
            if record.lobby is not None:
                record.playing = record.log = None
            elif is_logged:  # Otherwise the file goes on naming the log, as far as that goes.
                record.log = self._recorder.path.name if self._recorder.path else None
            if host:
                record.scores = Scores.of(host)
            self._saver.record_has_changed = True
        self._saver.save(table.guests.pages, now)

    def _new_host(self, start: playmat.Setup | playmat.Contest) -> playmat.Host:
        scores = self._record.scores
        if isinstance(start, playmat.Setup) and scores and scores.game == start.game:
            start = attrs.evolve(start, earlier=scores.games)
        host = playmat.Host(start, recorder=self._recorder, guided=True)
        host.bus.subscribe(playmat.Notice, self._on_notice)
        return host

    def _on_notice(self, notice: playmat.Notice) -> None:
        self._last_notice, self._has_notice = notice.text, True

    def _resume(self) -> Generator[None, None, playmat.Host | None]:
        record, plugins = self._record, self._config.plugins
        if record.playing is None:
            return None
        setup = setups.from_json(record.playing, plugins)
        setup.rules()  # A plugin that is missing is the cause to name, and not the log that needs it.
        log = self._config.store.log_of(record)
        if log is None:
            host = self._new_host(setup)
        else:
            try:
                host = self._new_host((yield from self._recorder.resume_in_steps(log, plugins)))
            except playmat.PlaymatError as error:
                # What is wrong with a log is for the console alone, since it may quote a secret.
                why = "cannot be played back. The server's console says why" if os.path.exists(log) else "is missing"
                raise CannotRun(f"The log of its game {why}.") from error
            for player in set(setup.players).difference(host.setup.players):
                host.seat_bot(player.name, player.bot)
            host.control("ready")  # They have said so once. A race still waits for them, and counts them in.
        if record.is_paused:
            host.control("pause")
        return host

    def _recover_scores(self) -> Generator[None, None, None]:
        """A lobby in format 1 has its scores in the log of the game before. It must open even without that game."""
        record = self._record
        if record.lobby and record.playing and record.lobby["game"] == record.playing["game"]:
            try:
                if host := (yield from self._resume()):
                    record.scores = Scores.of(host)
            except playmat.PlaymatError as error:
                _log.warning("table %s starts its scores again: %s", record.code, error.__cause__ or error)
            self._recorder.close()
