"""Keeps other web sites out: by the `Host` of a request, the `Origin` of a socket, and the headers of a page."""

from __future__ import annotations

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, url: str, names: Iterable[str]) -> None:
        self._app = app
        self._public = urlsplit(url.lower())
        self._names = {"localhost", self._public.hostname, *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if scope["type"] == "websocket":
            if self._is_ours(host) and self._is_own_page(headers.get("origin"), host):
                await self._app(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
        elif self._is_ours(host):
            await self._app(scope, receive, send_with_headers)
        else:
            text = "This server does not answer to that host name. Whoever runs it can add one with --allow-host.\n"
            await PlainTextResponse(text, 421)(scope, receive, send_with_headers)

    def _is_ours(self, host: str) -> bool:
        """Accepts our own names and any IP address. Another site can point a name at this machine, but no address."""
        try:
            name = urlsplit(f"//{host}").hostname
            if name not in self._names:
                ipaddress.ip_address(name or "")
        except ValueError:
            return False
        return True

    def _is_own_page(self, origin: str | None, host: str) -> bool:
        """A request with no origin is let in: it comes from no browser, so it cannot use another person's token."""
        own = (f"http://{host}", f"https://{host}", f"{self._public.scheme}://{self._public.netloc}")
        return origin is None or origin.lower() in own
