"""A worker process, which runs the tables of one lane. No rule ever runs in the process that holds the sockets."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import socket
import sys
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import Any

import playmat
from playmat import ui
from playmat_web import lanes, limits
from playmat_web.channel import FrameReader, frame, socket_of
from playmat_web.console import report_to_stderr
from playmat_web.garbage import Collector
from playmat_web.job_marker import JobMarker
from playmat_web.server_config import ServerConfig
from playmat_web.tables.lane import Lane
from playmat_web.tables.page import Command

_SLICE_MS = 4
"""How long the worker goes on with its tables before it sends their news and looks for commands."""
_NICENESS = {lanes.FORMS: 10, lanes.TURNS: 10, lanes.BOT_RACES: 3}


def _now() -> float:
    return time.perf_counter() * 1000


class _Channel:
    """The worker's end of its channel. While there is more to do, news waits a little, to go in one write."""

    def __init__(self, channel: socket.socket, marker: JobMarker) -> None:
        channel.setblocking(True)
        self.news: list[tuple[Any, ...]] = []
        self._socket = channel
        self._marker = marker
        self._reader = FrameReader()
        self._sent_at = _now()

    def commands(self, seconds: float | None) -> Iterator[Command]:
        """Yields the commands that come within that time. Raises `ConnectionError` once the server has gone."""
        self._send_news()
        readable, _, _ = select.select([self._socket], [], [], seconds)
        if readable:
            data = self._socket.recv(64 * 1024)
            if not data:
                raise ConnectionError
            self._sent_at = _now()
            yield from self._reader.feed(data)

    @contextlib.contextmanager
    def job(self, key: str) -> Iterator[None]:
        """Marks the worker as busy with that table. After a crash the mark stays, for the server to read."""
        self._marker.start_job(key)
        yield
        self._marker.end_job()
        if _now() - self._sent_at > _SLICE_MS:
            self._send_news()

    def _send_news(self) -> None:
        if self.news:
            self._socket.sendall(frame(self.news))
            self.news.clear()
        self._sent_at = _now()


def run(connection: Connection[Any, Any], name: str, config: ServerConfig, marker_path: str) -> None:
    """Runs the lane of that name until the server closes the connection."""
    # A service manager sends SIGTERM to every process, but it is the server that decides when a worker stops.
    signal.signal(signal.SIGTERM, lambda *_: None)
    if sys.platform != "win32":
        os.nice(_NICENESS.get(name, 0))
    report_to_stderr()
    marker = JobMarker(marker_path)
    marker.remove_file()
    channel = _Channel(socket_of(connection), marker)
    watchdog = playmat.Watchdog(limits.RULE_SECONDS, bot_patience=limits.BOT_SECONDS)
    with watchdog, contextlib.suppress(ConnectionError):
        with contextlib.suppress(playmat.PlaymatError):
            ui.SetupForm(config.plugins, local=False)  # This loads the plugins, which no table should be charged for.
        with contextlib.closing(Lane(name, config, channel.news.append, watchdog.hangs)) as lane:
            collector = Collector()
            while True:
                _handle_commands(lane, channel)
                _wake_due_tables(lane, channel)
                collector.collect_if_needed()


def _handle_commands(lane: Lane, channel: _Channel) -> None:
    """Waits for commands until the next table is due."""
    due = lane.next_due()
    seconds = max(0, due[0] - _now()) / 1000 if due else None
    for command in channel.commands(seconds):
        with channel.job(key=command[1]):
            lane.handle(command, _now())


def _wake_due_tables(lane: Lane, channel: _Channel) -> None:
    start = _now()
    while due := lane.next_due():
        due_at, key = due
        if due_at > start or _now() - start >= _SLICE_MS:
            return
        with channel.job(key):
            lane.wake(key, _now())
