"""Extends uvicorn's protocols, to limit what a client can cost before the application sees anything, and to pass a
page's messages on with no task in between.

uvicorn has no setting for either, and its protocol classes are not public, so `pyproject.toml` caps its version.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from playmat_web import limits
from playmat_web.allowance import Allowance

_EXTENSION = "playmat.protocol"


class Http(H11Protocol):
    """A connection that has not become a WebSocket is closed after a while, whatever it is doing."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expiry = asyncio.get_running_loop().call_later(limits.HTTP_SECONDS, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._expiry.cancel()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._expiry.cancel()
        super().handle_websocket_upgrade(event)


class WebSockets(WebSocketsSansIOProtocol):
    """ASGI opens and closes the socket. In between, messages go straight to and from its `Connection`.

    Through ASGI each would take a further turn of the event loop, and each that comes in would stop and start reading.
    """

    @staticmethod
    def of(scope: Scope) -> WebSockets:
        protocol: WebSockets = scope["extensions"][_EXTENSION]["protocol"]
        return protocol

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes_allowed = Allowance(limits.BYTES)
        self._on_message: Callable[[str | None], None] | None = None
        self._fragments: list[Frame] = []

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"protocol": self}
        await super().run_asgi()

    def listen(self, on_message: Callable[[str | None], None]) -> None:
        """Has each message from now on passed to `on_message`, as its text or as `None` if it is not text."""
        self._on_message = on_message

    def write(self, texts: Iterable[str]) -> None:
        """Sends the messages in one write. A page that leaves too much unread is cut off."""
        if self.conn.state is not OPEN or self.transport.is_closing():
            return
        for text in texts:
            self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        if self.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.abort()

    def abort(self) -> None:
        self.transport.abort()

    def data_received(self, data: bytes) -> None:
        """Drops a client that sends too many bytes. The limit on messages does not see control frames or fragments."""
        if self._bytes_allowed.take(len(data)):
            super().data_received(data)
        else:
            self.abort()

    def handle_text(self, event: Frame) -> None:
        """websockets has checked the order of the fragments, and the size of the whole message."""
        if self._on_message is None:
            return  # The socket has been turned away, or its client has not waited for the handshake.
        if event.data or not self._fragments:  # Empty fragments could pile up for ever.
            self._fragments.append(event)
        if event.fin:
            fragments, self._fragments = self._fragments, []
            self._on_message(_text_of(fragments))

    handle_bytes = handle_cont = handle_text


def _text_of(fragments: list[Frame]) -> str | None:
    if fragments[0].opcode is not Opcode.TEXT:
        return None
    try:
        return b"".join([fragment.data for fragment in fragments]).decode()
    except UnicodeDecodeError:
        return None
