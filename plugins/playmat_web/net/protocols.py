"""Extends uvicorn's protocols, to limit what a client can cost before the application sees anything.

uvicorn has no setting for these limits, and its protocol classes are not public, so `pyproject.toml` caps its version.
"""

from __future__ import annotations

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from playmat_web import limits
from playmat_web.allowance import Allowance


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
    """Drops a client that sends too many bytes. The limit on messages does not see control frames or fragments."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes_allowed = Allowance(limits.BYTES)

    def data_received(self, data: bytes) -> None:
        if self._bytes_allowed.take(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()
