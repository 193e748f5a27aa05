"""The server's end of a worker process."""

from __future__ import annotations

import asyncio
import multiprocessing
import socket
from collections.abc import Callable
from typing import Any

from playmat_web import limits
from playmat_web.channel import Unframer, frame
from playmat_web.venue import Venue

_STOP_SECONDS = 3


def _work(*arguments: Any) -> None:
    from playmat_web.worker import work  # The engine is for workers alone to import.

    work(*arguments)


class Worker(asyncio.Protocol):
    """`hear` gets its news. If it dies, `mourn` gets the key of what it was busy with, and whether it had hung."""

    def __init__(
        self, lane: str, venue: Venue, hear: Callable[[tuple[Any, ...]], None], mourn: Callable[[str, bool], None]
    ) -> None:
        self._hear, self._mourn = hear, mourn
        self._unframer = Unframer()
        self._transport: asyncio.Transport | None = None
        self._early: list[bytes] = []
        self._job, self._job_seconds = b"", 0
        self._is_stopping = False
        context = multiprocessing.get_context("spawn")
        self._busy_with = context.Array("c", 64, lock=False)
        ours, theirs = socket.socketpair()
        with theirs:
            # Not a daemon, since an adviser starts processes of its own.
            self._process = context.Process(target=_work, args=(lane, venue, theirs, self._busy_with))
            self._process.start()
        self._connecting = asyncio.create_task(asyncio.get_running_loop().create_connection(lambda: self, sock=ours))

    def send(self, *command: Any) -> None:
        if self._transport is None:
            self._early.append(frame(command))
        elif not self._transport.is_closing():
            self._transport.write(frame(command))

    def check(self) -> None:
        """Call it once a second."""
        job = self._busy_with.value
        self._job, self._job_seconds = job, self._job_seconds + 1 if job and job == self._job else 0
        if self._job_seconds >= limits.STUCK_SECONDS:
            self._process.kill()
        if self._transport and not self._process.is_alive():
            self._transport.abort()  # A child of its own may still hold the other end.

    async def stop(self) -> None:
        self._is_stopping = True
        transport, _ = await self._connecting
        transport.abort()
        await asyncio.to_thread(self._process.join, _STOP_SECONDS)
        self._process.kill()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        transport.write(b"".join(self._early))
        self._early.clear()

    def data_received(self, data: bytes) -> None:
        for batch in self._unframer.feed(data):
            for news in batch:
                self._hear(news)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._is_stopping:
            self._process.kill()
            self._mourn(self._busy_with.value.decode().partition(" ")[0], self._job_seconds >= limits.STUCK_SECONDS)
