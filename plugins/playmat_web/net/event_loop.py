"""The event loop of the web server.

On Windows, asyncio's own loop closes the listening socket for good if one connection is aborted before it is accepted,
as happens when a phone leaves the network (CPython issue 93821). The other loop there can watch only 512 sockets.
"""

from __future__ import annotations

import asyncio
import socket
import sys
from typing import Any

_RETRY_SECONDS = 0.01

if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(_RETRY_SECONDS)

    def _report_unless_retried(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """asyncio also awaits each accept in a task of its own, whose error it would print with a traceback."""
        if "accept_coro" not in repr(context.get("future")):
            loop.default_exception_handler(context)

    def new_event_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_RetryingProactor())
        loop.set_exception_handler(_report_unless_retried)
        return loop

else:
    new_event_loop = asyncio.new_event_loop
