"""Carries messages between the web server's thread and the one table of the renderer `web`."""

from __future__ import annotations

import asyncio
import threading
import time
from collections import deque
from collections.abc import Iterable
from typing import Any

from playmat_web.net.app import make_app
from playmat_web.net.connection import Connection
from playmat_web.net.event_loop import new_event_loop
from playmat_web.net.listening import Listener, web_server
from playmat_web.protocol import Denied, Message, new_secret

_JOIN_ONLY = Denied("This server has one table. Enter its code.", "join-only", final=True).message
_STOP_SECONDS = 4


class Bridge:
    def __init__(self, listener: Listener, code: str, host_names: Iterable[str]) -> None:
        self.commands: deque[tuple[str, int, Any]] = deque()
        """What the table has yet to handle. Each has a kind, a page's number and a detail."""
        self._code = code
        self.host_key = new_secret()
        self._connections: dict[int, Connection] = {}
        self._server = web_server(make_app(self, listener.url, [*listener.own_names, *host_names]))
        self._loop = new_event_loop()
        self._thread = threading.Thread(target=self._serve, args=[listener], name="playmat web", daemon=True)
        self._thread.start()

    # On the table's thread

    def deliver(self, news: list[tuple[Any, ...]]) -> None:
        self._loop.call_soon_threadsafe(self._hand_out, news)

    def stop(self) -> None:
        """Stops the server, after giving the pages that were just closed a moment to receive the reason."""
        deadline = time.monotonic() + _STOP_SECONDS / 2
        while self._connections and time.monotonic() < deadline:
            time.sleep(0.01)
        self._server.should_exit = True
        self._thread.join(_STOP_SECONDS)

    # On the server's thread

    def has(self, code: str) -> bool:
        return code == self._code

    def summaries(self) -> list[Message]:
        return [{"code": self._code, "names": []}]

    def join(self, connection: Connection) -> None:
        if connection.code is None:
            connection.close(_JOIN_ONLY)
        else:
            self._connections[connection.number] = connection
            self.tell(connection, "join", (connection.token, connection.needs_token))

    def tell(self, connection: Connection, kind: str, detail: Any) -> None:
        self.commands.append((kind, connection.number, detail))

    def leave(self, connection: Connection) -> None:
        if self._connections.pop(connection.number, None):
            self.tell(connection, "leave", None)

    def _serve(self, listener: Listener) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve([listener.socket]))

    def _hand_out(self, news: list[tuple[Any, ...]]) -> None:
        for kind, number, detail in news:
            if connection := self._connections.get(number):
                connection.take_news(kind, detail)
