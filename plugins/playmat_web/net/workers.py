"""The server's end of a worker process."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

from playmat import ChildProcess
from playmat_web import limits
from playmat_web.channel import FrameReader, frame, socket_of
from playmat_web.job_marker import JobMarker
from playmat_web.server_config import ServerConfig

_STOP_SECONDS = 3


def _run_worker(*arguments: Any) -> None:
    from playmat_web import worker  # Only the workers import the engine.

    worker.run(*arguments)


class Worker(asyncio.Protocol):
    """Starts a worker, and passes each piece of its news to `on_news`.

    If the worker dies, `on_exit` gets the key of the table that it was busy with, and whether it had hung.
    """

    def __init__(
        self,
        lane: str,
        config: ServerConfig,
        on_news: Callable[[tuple[Any, ...]], None],
        on_exit: Callable[[str, bool], None],
    ) -> None:
        self._on_news = on_news
        self._on_exit = on_exit
        self._reader = FrameReader()
        self._transport: asyncio.Transport | None = None
        self._unsent: list[bytes] = []
        """The commands that were sent before the transport was ready."""
        self._job = ""
        self._job_seconds = 0
        self._is_stopping = False
        self._marker = JobMarker.create()
        try:
            self._process = ChildProcess(_run_worker, lane, config, self._marker.path)
        except OSError:
            self._marker.close()
            raise
        channel = socket_of(self._process.connection)
        self._connecting = asyncio.create_task(asyncio.get_running_loop().create_connection(lambda: self, sock=channel))

    def send(self, *command: Any) -> None:
        if self._transport is None:
            self._unsent.append(frame(command))
        elif not self._transport.is_closing():
            self._transport.write(frame(command))

    def check(self) -> None:
        """Kills the worker if it is stuck, and notices if it has died. Call this once a second."""
        job = self._marker.job
        if job and job == self._job:
            self._job_seconds += 1
        else:
            self._job, self._job_seconds = job, 0
        if self._is_stuck:
            self._process.kill()
        if self._transport and self._process.wait(0):
            self._transport.abort()  # A process that a plugin forked may still hold the other end open.

    async def stop(self) -> None:
        """Closes the channel, which tells the worker to close its tables and exit."""
        self._is_stopping = True
        transport, _ = await self._connecting
        transport.abort()
        await asyncio.to_thread(self._process.wait, _STOP_SECONDS)
        self._process.close()
        self._marker.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def data_received(self, data: bytes) -> None:
        for batch in self._reader.feed(data):
            for news in batch:
                self._on_news(news)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._is_stopping:
            self._process.close()
            key = self._marker.key
            self._marker.close()
            self._on_exit(key, self._is_stuck)

    @property
    def _is_stuck(self) -> bool:
        return self._job_seconds >= limits.STUCK_SECONDS
