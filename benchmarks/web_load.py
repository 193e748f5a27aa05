"""Pages for the server's benchmarks: many of them on one event loop, over real sockets on loopback."""

import asyncio
import contextlib
import itertools
import json
import sys
import time
from pathlib import Path

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from web.mirror import NAMES, Mirror, set_up
from web.phones import Server
from web.racer import Racer

__all__ = ["Page", "Racer", "Server", "open_table", "processes"]

_PATIENCE = 120


def processes(server):
    """The server and its workers."""
    own = psutil.Process(server.process.pid)
    return [own, *own.children(recursive=True)]


class Page(Mirror):
    def __init__(self, socket):
        super().__init__()
        self.on_message = lambda message: None
        self.bytes_in = self.bytes_out = 0
        self.waits = []
        """For each play, when it was sent and the seconds until its answer."""
        self._socket, self._ids, self._sent = socket, itertools.count(), {}
        self._changed, self._outbox = asyncio.Event(), asyncio.Queue()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]

    @classmethod
    async def join(cls, server, code=None, **hello):
        url = f"ws{server.url[4:]}ws" + (f"/{code}" if code else "")
        page = cls(await connect(url, proxy=None, ping_interval=None, compression=None, open_timeout=_PATIENCE))
        page.send("hello", **hello)
        return page

    @property
    def is_open(self):
        return not self._tasks[0].done()

    def send(self, type, **fields):
        text = json.dumps({"type": type, **fields}, separators=(",", ":"))
        self.bytes_out += len(text)
        self._outbox.put_nowait(text)

    def post(self, message):
        self._sent[number := next(self._ids)] = time.perf_counter()
        self.send(**message | {"id": number})
        return number

    def unanswered(self):
        """When each play that still waits was sent."""
        return list(self._sent.values())

    async def until(self, condition):
        async with asyncio.timeout(_PATIENCE):
            while not condition():
                assert self.is_open, f"the server closed a page: {self.errors}"
                self._changed.clear()
                await self._changed.wait()

    async def close(self):
        await self._socket.close()
        self._tasks[1].cancel()

    async def _read(self):
        with contextlib.suppress(ConnectionClosed):
            async for text in self._socket:
                message = json.loads(text)
                self.bytes_in += len(text)
                if message["type"] == "ping":
                    self.send("pong", n=message["n"])
                    continue
                if message["type"] == "answer":
                    sent = self._sent.pop(message["id"])
                    self.waits.append((sent, time.perf_counter() - sent))
                self.take(message)
                self.on_message(message)
                self._changed.set()
        self._changed.set()

    async def _write(self):
        with contextlib.suppress(ConnectionClosed):
            while True:
                await self._socket.send(await self._outbox.get())


async def open_table(server, game, *bots, **rules):
    """From the home page to the ready screen. Returns the pages, with the opener's first."""
    home = await Page.join(server, remember=set_up(game, bots, **rules))
    home.send("open")
    await home.until(lambda: home.opened)
    await home.close()
    opener = await Page.join(server, home.opened["code"], token=home.opened["token"])
    await opener.until(lambda: opener.table)
    places = [number for number, place in enumerate(opener.table["places"]) if place["free"]]
    pages = [opener, *[await Page.join(server, home.opened["code"]) for _ in places[1:]]]
    for page, place, name in zip(pages, places, NAMES, strict=False):
        page.send("sit", place=place, name=f"{name} {home.opened['code']}")
    await opener.until(lambda: opener.table["can_start"])
    opener.send("start")
    for page in pages:
        await page.until(lambda page=page: page.view)
    return pages
