"""One WebSocket: its heartbeat, and the bounds on what it sends."""

from __future__ import annotations

import asyncio
import itertools
import secrets
import time
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from playmat_web import limits
from playmat_web.allowance import Allowance
from playmat_web.latency import RoundTrip
from playmat_web.net.rates import Clients
from playmat_web.protocol import NO_TABLE, Denied, Message, dump, parse, too_many_guesses
from playmat_web.records import digest

_QUICK_PINGS = 3
"""The first pings come quickly, so that the round trip is known before a race can begin."""
_QUICK_PING_SECONDS = 0.2
_PING_GRID = 0.05
"""Pings go at multiples of these seconds, so that the process wakes once for several."""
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


class Socket(Protocol):
    """An open WebSocket."""

    def listen(self, on_message: Callable[[str | None], None]) -> None: ...
    def write(self, texts: Iterable[str]) -> None: ...


class Connection:
    def __init__(self, socket: Socket, code: str | None, client: str, tables: Tables, clients: Clients) -> None:
        """`code` is `None` for the home page."""
        self.number = next(_numbers)
        self.code = code
        self.client = client
        self.token: str | None = None
        self.remembered: dict[str, Any] | None = None
        self.needs_token = False
        """Its address has guessed too often, so only a guest who is known may come in."""
        self.round_trip = 0
        self._socket, self._tables, self._clients = socket, tables, clients
        self._allowance = Allowance(limits.MESSAGES)
        self._has_joined = False
        self._is_closed = asyncio.Event()
        self._pings: dict[int, float] = {}
        """When each unanswered ping was sent, by its number. `time.monotonic` may step by 16 ms on Windows."""
        self._pings_sent = 0
        self._next_ping: asyncio.TimerHandle | None = None
        self._last_pong_at = time.perf_counter()
        self._round_trips = RoundTrip()

    def take_news(self, kind: str, detail: Any) -> None:
        """Handles a piece of news from its table."""
        if kind == "send":
            self.send(*detail)
        elif kind == "token":
            self.token, self.needs_token = detail, False
            self.send(dump({"type": "token", "token": detail}))
        elif kind == "close":
            self.close(detail)

    def send(self, *texts: str) -> None:
        if not self._is_closed.is_set():
            self._socket.write(texts)

    def close(self, error: Message | None = None) -> None:
        if error:
            self.send(dump(error))
        self._is_closed.set()

    async def run(self) -> None:
        """Serves the page until `close` is called."""
        self._socket.listen(self._on_message)
        self._plan_ping()
        try:
            await self._is_closed.wait()
        finally:
            self.close()
            if self._next_ping:
                self._next_ping.cancel()
            self._tables.leave(self)

    def _on_message(self, text: str | None) -> None:
        if self._is_closed.is_set():
            return
        try:
            if not self._allowance.take():
                raise Denied(f"A page may send {limits.MESSAGES.per_second} messages a second.", "too-fast")
            message = parse(text)
            if message["type"] == "pong":
                self._on_pong(message["n"])
            elif message["type"] == "hello" and not self._has_joined:
                self._join(message)
            elif message["type"] != "hello" and self._has_joined:
                rate = limits.ARRIVALS if message["type"] in _SEATING_MESSAGES else limits.MESSAGES_PER_ADDRESS
                self._clients.charge(self.client, rate)
                self._pass_on(message)
            else:
                raise Denied("A page must say hello first, and once.", "malformed")
        except Denied as denied:
            self.close(denied.message)

    def _join(self, hello: Message) -> None:
        guesses = self._clients.guesses(self.client)
        self.token = hello["token"]
        self.remembered = hello["remember"]
        self.needs_token = guesses.is_spent
        if self.code is not None and not self._tables.has(self.code):
            self.close(NO_TABLE if guesses.take() else too_many_guesses().message)
        else:
            self._has_joined = True
            self._tables.join(self)

    def _pass_on(self, message: Message) -> None:
        """The console's secret is checked here, so that no worker and no file ever has it."""
        tables = self._tables
        if message["type"] != "host-key":
            tables.tell(self, "message", message)
        elif not secrets.compare_digest(digest(message["key"]), digest(tables.host_key)):
            self.send(dump(_OLD_KEY))
        elif self.code is None:
            self.send(dump({"type": "tables", "tables": tables.summaries()}))
        else:
            tables.tell(self, "message", {"type": "become-host"})

    def _on_pong(self, number: int) -> None:
        sent_at = self._pings.pop(number, None)
        if sent_at is not None and self._has_joined:
            self._last_pong_at = time.perf_counter()
            estimate = self._round_trips.add((self._last_pong_at - sent_at) * 1000)
            if abs(estimate - self.round_trip) >= _LAG_STEP_MS:
                self.round_trip = estimate
                self._tables.tell(self, "lag", estimate)

    def _plan_ping(self) -> None:
        seconds = _QUICK_PING_SECONDS if self._pings_sent < _QUICK_PINGS else limits.PING_SECONDS
        loop = asyncio.get_running_loop()
        self._next_ping = loop.call_at(round((loop.time() + seconds) / _PING_GRID) * _PING_GRID, self._ping)

    def _ping(self) -> None:
        """Only the answer to a ping shows that a page is alive and reading, since its number cannot be guessed."""
        now = time.perf_counter()
        if now - self._last_pong_at > limits.SILENCE_SECONDS and len(self._pings) > 1:
            self.close()
            return
        self._pings = {number: at for number, at in self._pings.items() if at >= self._last_pong_at - 1}
        number = secrets.randbits(31)
        self._pings[number] = now
        self._pings_sent += 1
        self._plan_ping()
        self.send(dump({"type": "ping", "n": number}))
