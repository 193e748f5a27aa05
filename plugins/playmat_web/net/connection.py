"""One WebSocket: its heartbeat, and the bounds on what it sends and on what waits to be sent to it."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import secrets
import time
from collections import deque
from typing import Any, Protocol

from starlette.websockets import WebSocket, WebSocketDisconnect

from playmat_web import limits
from playmat_web.allowance import Allowance
from playmat_web.latency import RoundTrip
from playmat_web.net.rates import Clients
from playmat_web.protocol import NO_TABLE, Denied, Message, dump, parse, too_many_guesses
from playmat_web.records import digest

_QUICK_PINGS = 3
"""The first pings come quickly, so that the round trip is known before a race can begin."""
_QUICK_PING_SECONDS = 0.2
_FLUSH_SECONDS = 1
_LAG_STEP_MS = 3
"""The table is told of a new round trip only if it differs by this much."""
_SEATING_MESSAGES = ("name", "sit", "stand", "free", "bot", "settle", "stand-in", "host-key")
_OLD_KEY = Denied("That host link is mistyped, or older than the server. Its console has the right one.").message

_numbers = itertools.count()


class Tables(Protocol):
    """Where the messages of pages go."""

    host_key: str
    """The secret in the link that the console prints."""

    def has(self, code: str) -> bool: ...
    def summaries(self) -> list[Message]: ...
    def join(self, connection: Connection) -> None: ...
    def tell(self, connection: Connection, kind: str, detail: Any) -> None: ...
    def leave(self, connection: Connection) -> None: ...


class Connection:
    def __init__(self, socket: WebSocket, code: str | None, client: str) -> None:
        """`code` is `None` for the home page."""
        self.number = next(_numbers)
        self.code = code
        self.client = client
        self.token: str | None = None
        self.remembered: dict[str, Any] | None = None
        self.needs_token = False
        """Its address has guessed too often, so only a guest who is known may come in."""
        self.round_trip = 0
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._unsent_bytes = 0
        self._wake_writer = asyncio.Event()
        self._is_closed = asyncio.Event()
        self._pings: dict[int, float] = {}
        """When each unanswered ping was sent, by its number. `time.monotonic` may step by 16 ms on Windows."""
        self._last_pong_at = time.perf_counter()
        self._round_trips = RoundTrip()

    def take_news(self, kind: str, detail: Any) -> None:
        """Handles a piece of news from its table."""
        if kind == "send":
            self.send(detail)
        elif kind == "token":
            self.token, self.needs_token = detail, False
            self.send(dump({"type": "token", "token": detail}))
        elif kind == "close":
            self.close(detail)

    def send(self, text: str) -> None:
        if self._is_closed.is_set():
            return
        self._unsent.append(text)
        self._unsent_bytes += len(text)
        self._wake_writer.set()
        if self._unsent_bytes > limits.UNSENT_BYTES:
            self._unsent.clear()
            self.close()

    def close(self, error: Message | None = None) -> None:
        if error:
            self.send(dump(error))
        self._is_closed.set()
        self._wake_writer.set()

    async def run(self, tables: Tables, clients: Clients) -> None:
        reader = asyncio.create_task(self._read(tables, clients))
        pinger = asyncio.create_task(self._ping())
        writer = asyncio.create_task(self._write())
        try:
            await self._is_closed.wait()
        finally:
            reader.cancel()
            pinger.cancel()
            tables.leave(self)
            await asyncio.wait([writer], timeout=_FLUSH_SECONDS)
            writer.cancel()
        if reader.done() and not reader.cancelled():
            reader.result()

    async def _read(self, tables: Tables, clients: Clients) -> None:
        allowance = Allowance(limits.MESSAGES)
        has_joined = False
        try:
            while True:
                event = await self._socket.receive()
                if event["type"] != "websocket.receive":
                    return
                if not allowance.take():
                    raise Denied(f"A page may send {limits.MESSAGES.per_second} messages a second.", "too-fast")
                message = parse(event.get("text"))
                if message["type"] == "pong":
                    self._on_pong(message["n"], tables if has_joined else None)
                elif message["type"] == "hello" and not has_joined:
                    has_joined = self._join(message, tables, clients.guesses(self.client))
                    if not has_joined:
                        return
                elif message["type"] != "hello" and has_joined:
                    rate = limits.ARRIVALS if message["type"] in _SEATING_MESSAGES else limits.MESSAGES_PER_ADDRESS
                    clients.charge(self.client, rate)
                    self._pass_on(message, tables)
                else:
                    raise Denied("A page must say hello first, and once.", "malformed")
        except Denied as denied:
            self.close(denied.message)
        finally:
            self.close()

    def _join(self, hello: Message, tables: Tables, guesses: Allowance) -> bool:
        self.token = hello["token"]
        self.remembered = hello["remember"]
        self.needs_token = guesses.is_spent
        if self.code is not None and not tables.has(self.code):
            self.close(NO_TABLE if guesses.take() else too_many_guesses().message)
            return False
        tables.join(self)
        return True

    def _pass_on(self, message: Message, tables: Tables) -> None:
        """The console's secret is checked here, so that no worker and no file ever has it."""
        if message["type"] != "host-key":
            tables.tell(self, "message", message)
        elif not secrets.compare_digest(digest(message["key"]), digest(tables.host_key)):
            self.send(dump(_OLD_KEY))
        elif self.code is None:
            self.send(dump({"type": "tables", "tables": tables.summaries()}))
        else:
            tables.tell(self, "message", {"type": "become-host"})

    def _on_pong(self, number: int, tables: Tables | None) -> None:
        sent_at = self._pings.pop(number, None)
        if sent_at is not None and tables:
            self._last_pong_at = time.perf_counter()
            estimate = self._round_trips.add((self._last_pong_at - sent_at) * 1000)
            if abs(estimate - self.round_trip) >= _LAG_STEP_MS:
                self.round_trip = estimate
                tables.tell(self, "lag", estimate)

    async def _ping(self) -> None:
        """Only the answer to a ping shows that a page is alive and reading, since its number cannot be guessed."""
        for count in itertools.count():
            await asyncio.sleep(_QUICK_PING_SECONDS if count < _QUICK_PINGS else limits.PING_SECONDS)
            now = time.perf_counter()
            if now - self._last_pong_at > limits.SILENCE_SECONDS and len(self._pings) > 1:
                self.close()
            self._pings = {number: at for number, at in self._pings.items() if at >= self._last_pong_at - 1}
            number = secrets.randbits(31)
            self._pings[number] = now
            self.send(dump({"type": "ping", "n": number}))

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):  # The page has gone.
            while self._unsent or not self._is_closed.is_set():
                await self._wake_writer.wait()
                self._wake_writer.clear()
                while self._unsent:
                    text = self._unsent.popleft()
                    self._unsent_bytes -= len(text)
                    await self._socket.send_text(text)
            await self._socket.close()
        self.close()
