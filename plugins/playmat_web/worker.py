"""A worker process, which runs the tables of one lane. No rule ever runs in the process that holds the sockets."""

from __future__ import annotations

import contextlib
import gc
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
from playmat_web.tables.lane import Lane
from playmat_web.venue import Venue

_LAST_SECONDS = 2
_NICENESS = {lanes.FORMS: 10, lanes.TURNS: 10, lanes.BOT_RACES: 3}


def _now() -> float:
    return time.monotonic() * 1000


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
    channel.setblocking(True)
    news: list[tuple[Any, ...]] = []
    jobs = 0

    @contextlib.contextmanager
    def job(key: str) -> Iterator[None]:
        nonlocal jobs
        jobs += 1
        busy_with.value = f"{key} {jobs}".encode()
        yield
        busy_with.value = b""
        if news:
            channel.sendall(frame(news))
            news.clear()

    watchdog = playmat.Watchdog(limits.RULE_SECONDS, bot_patience=limits.BOT_SECONDS)
    with watchdog, contextlib.suppress(ConnectionError):
        unframer = Unframer()
        with contextlib.suppress(playmat.PlaymatError):
            ui.SetupForm(venue.plugins, local=False)  # This loads the plugins, which no table should be charged for.
        with contextlib.closing(Lane(name, venue, news.append, watchdog.hangs)) as lane:
            gc.freeze()
            while True:
                due = lane.next_due()
                if select.select([channel], [], [], due and max(0, due[0] - _now()) / 1000)[0]:
                    if not (data := channel.recv(1 << 16)):
                        return
                    for command in unframer.feed(data):
                        with job(command[1]):
                            lane.handle(command, _now())
                if (due := lane.next_due()) and due[0] <= _now():
                    with job(due[1]):
                        lane.wake(due[1], _now())
