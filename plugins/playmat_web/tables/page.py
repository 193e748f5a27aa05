"""A connected page, as a table sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from playmat import ui
from playmat_web.protocol import Message, dump
from playmat_web.records import Guest

Emit = Callable[[tuple[Any, ...]], None]
"""Takes news for the sockets' side: its kind, and then what it concerns."""
Command = tuple[Any, ...]
"""Comes from there: its kind, a table's code or a home page's key, a page's number, and then what the kind needs."""


class Page:
    def __init__(self, number: int, emit: Emit, round_trip: int = 0) -> None:
        self.number, self._emit, self.round_trip = number, emit, round_trip
        self.guest = Guest()
        self._last: dict[str, Message] = {}
        self._sources: object = None

    def send(self, message: Message) -> None:
        self.send_texts([dump(message)])

    def send_texts(self, texts: list[str]) -> None:
        """Sends messages that are JSON already, in one write."""
        self._emit(("send", self.number, texts))

    def update(self, message: Message) -> None:
        """Sends the message, unless it is the same as the last of its type."""
        if self._last.get(message["type"]) != message:
            self._last[message["type"]] = message
            self.send(message)

    def is_behind(self, sources: object) -> bool:
        """Returns whether what its `table` message is made from has changed since this was last asked."""
        was, self._sources = self._sources, sources
        return was != sources

    def forget(self, kind: str) -> None:
        """Has `update` send the next message of that type, whatever it holds."""
        self._last.pop(kind, None)

    def welcome(self, code: str | None = None, link: str | None = None, qr: tuple[str, ...] | None = None) -> None:
        self.send({"type": "welcome", "code": code, "link": link, "qr": qr, "sounds": dict(ui.SOUNDS)})

    def give_token(self, token: str) -> None:
        self._emit(("token", self.number, token))

    def close(self, error: Message) -> None:
        self._emit(("close", self.number, error))
