"""A worker process, which runs the tables of one lane. No rule ever runs in the process that holds the sockets."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import select
import signal
import socket
import threading
import time
from collections.abc import Iterator
from typing import Any

import playmat
from playmat import ui
from playmat_web import lanes, limits
from playmat_web.channel import Unframer, frame
from playmat_web.console import report_to_stderr
from playmat_web.garbage import Collector
from playmat_web.tables.lane import Command, Lane
from playmat_web.venue import Venue

_TURN_MS = 4
_LAST_SECONDS = 2
_NICENESS = {lanes.FORMS: 10, lanes.TURNS: 10, lanes.BOT_RACES: 3}


def _now() -> float:
    return time.monotonic() * 1000


class _Link:
    """The worker's end of its channel. While there is more to do, news waits a little, to go in one write."""

    def __init__(self, channel: socket.socket, busy_with: Any) -> None:
        channel.setblocking(True)
        self.news: list[tuple[Any, ...]] = []
        self._channel, self._busy_with, self._unframer = channel, busy_with, Unframer()
        self._jobs, self._sent_at = 0, _now()

    def commands(self, seconds: float | None) -> Iterator[Command]:
        """Those that come within that time. Raises `ConnectionError` once the server has gone."""
        self._send()
        if select.select([self._channel], [], [], seconds)[0]:
            if not (data := self._channel.recv(1 << 16)):
                raise ConnectionError
            self._sent_at = _now()
            yield from self._unframer.feed(data)

    @contextlib.contextmanager
    def job(self, key: str) -> Iterator[None]:
        self._jobs += 1
        self._busy_with.value = f"{key} {self._jobs}".encode()
        yield
        self._busy_with.value = b""
        if _now() - self._sent_at > _TURN_MS:
            self._send()

    def _send(self) -> None:
        if self.news:
            self._channel.sendall(frame(self.news))
            self.news.clear()
        self._sent_at = _now()


def _outlive_nobody() -> None:
    """A worker that is stuck when its server is killed would keep its logs locked against the next server."""
    if server := multiprocessing.parent_process():
        server.join()
        time.sleep(_LAST_SECONDS)
        os._exit(1)


def work(name: str, venue: Venue, channel: socket.socket, busy_with: Any) -> None:
    """Run until the server goes. `busy_with` is shared memory, from which the server learns who hung or crashed."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)  # The whole group gets these, and the server decides when to stop.
    if hasattr(os, "nice"):
        os.nice(_NICENESS.get(name, 0))
    threading.Thread(target=_outlive_nobody, daemon=True).start()
    report_to_stderr()
    link = _Link(channel, busy_with)
    watchdog = playmat.Watchdog(limits.RULE_SECONDS, bot_patience=limits.BOT_SECONDS)
    with watchdog, contextlib.suppress(ConnectionError):
        with contextlib.suppress(playmat.PlaymatError):
            ui.SetupForm(venue.plugins, local=False)  # This loads the plugins, which no table should be charged for.
        with contextlib.closing(Lane(name, venue, link.news.append, watchdog.hangs)) as lane:
            _run(lane, link)


def _run(lane: Lane, link: _Link) -> None:
    collector = Collector()
    while True:
        due = lane.next_due()
        for command in link.commands(due and max(0, due[0] - _now()) / 1000):
            with link.job(command[1]):
                lane.handle(command, _now())
        now = _now()
        while (due := lane.next_due()) and due[0] <= now and _now() - now < _TURN_MS:
            with link.job(due[1]):
                lane.wake(due[1], _now())
        collector.look()
