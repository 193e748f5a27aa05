"""The ASGI application: the page's files, and its sockets."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterable
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from playmat_web.net.connection import Connection, Tables
from playmat_web.net.guard import Guard
from playmat_web.net.protocols import WebSockets
from playmat_web.net.rates import Clients, client_of
from playmat_web.protocol import Denied, dump
from playmat_web.records import digest

_FLUSH_SECONDS = 1
_PAGE = Path(__file__).parent.parent / "page"
_CODE_AND_PUNCTUATION = re.compile(r"(?P<code>[A-Za-z0-9]+)[/.,;:!)\s]+")
# We do not use `mimetypes`, because on Windows it reads the registry, where .js is often plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# For a page that does not reload itself. With this code, the page of every release offers a button that does.
_OUTDATED = Denied("There is a new version of this page. Your seat is kept.", "replaced", final=True).message


def make_app(tables: Tables, url: str, host_names: Iterable[str]) -> ASGIApp:
    clients = Clients()
    paths = [path for path in _PAGE.rglob("*") if path.suffix in _TYPES]
    files = {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in paths}
    version = _fingerprint(b"".join(data for _, data in sorted(files.items())))
    files["index.html"] = files["index.html"].replace(b"{version}", version.encode())
    etags = {name: f'"{_fingerprint(data)}"' for name, data in files.items()}

    async def health(_: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def file(request: Request) -> Response:
        name = request.path_params["name"]
        if stray := _CODE_AND_PUNCTUATION.fullmatch(name):
            return RedirectResponse("../" * name.count("/") + stray["code"])  # A proxy may have taken a prefix off.
        if not name or name.isalnum():  # Even a mistyped code gets the page, which then says that it is wrong.
            name = "index.html"
        if name not in files:
            return PlainTextResponse("There is no such page. Check the link: it may be mistyped.\n", 404)
        if _has_version(request, etags[name]):
            return Response(None, 304, {"etag": etags[name]})
        return Response(files[name], 200, {"etag": etags[name]}, _TYPES[Path(name).suffix])

    async def connect(socket: WebSocket) -> None:
        code = socket.path_params["code"].upper() if "code" in socket.path_params else None
        client = client_of(socket.client.host if socket.client else "")
        await socket.accept()
        # Only a browser sends an origin. Other clients have no scripts of ours that could be out of date.
        if "origin" in socket.headers and socket.query_params.get("page") != version:
            await socket.send_text(dump({"type": "reload"}))
            await socket.send_text(dump(_OUTDATED))
            await socket.close()
            return
        try:
            clients.enter(client)
        except Denied as denied:
            await socket.send_text(dump(denied.message))
            await socket.close()
            return
        try:
            await _serve(socket, Connection(WebSockets.of(socket.scope), code, client, tables, clients))
        finally:
            clients.exit(client)

    sockets = [WebSocketRoute("/ws", connect), WebSocketRoute("/ws/{code}", connect)]
    return Guard(Starlette(routes=[*sockets, Route("/healthz", health), Route("/{name:path}", file)]), url, host_names)


async def _serve(socket: WebSocket, connection: Connection) -> None:
    """Runs the connection until either side ends it, and closes its socket."""
    # Messages do not come this way, so the next event is the end of the socket.
    has_gone = asyncio.create_task(socket.receive())
    has_gone.add_done_callback(lambda _: connection.close())
    try:
        await connection.run()
    finally:
        has_gone.cancel()
    try:
        async with asyncio.timeout(_FLUSH_SECONDS):
            await socket.close()
    except TimeoutError:
        WebSockets.of(socket.scope).abort()  # The page does not read, so what waits for it would be kept for ever.
    except (WebSocketDisconnect, RuntimeError, OSError):
        pass  # The page has gone.


def _has_version(request: Request, etag: str) -> bool:
    """Compares ETags weakly, as HTTP asks, since a proxy that compresses a file puts `W/` before its tag."""
    tags = {tag.strip().removeprefix("W/") for tag in request.headers.get("if-none-match", "").split(",")}
    return etag in tags or "*" in tags


def _fingerprint(data: bytes) -> str:
    return digest(data.decode("latin-1"))[:16]
