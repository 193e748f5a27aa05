"""Runs `playmat serve`."""

from __future__ import annotations

import asyncio
import contextlib
import sys
from collections.abc import Iterable

from playmat_web import limits
from playmat_web.net.app import make_app
from playmat_web.net.directory import Directory
from playmat_web.net.event_loop import new_event_loop
from playmat_web.net.listening import Listener, web_server


def run(listener: Listener, directory: Directory, url: str, host_names: Iterable[str]) -> None:
    server = web_server(make_app(directory, url, [*listener.own_names, *host_names]))

    async def serve() -> None:
        tables = asyncio.create_task(directory.run())
        try:
            await server.serve([listener.socket])
        finally:
            tables.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await tables

    _allow_open_files(2 * limits.CONNECTIONS)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(serve())


def _allow_open_files(wanted: int) -> None:
    """Raises the limit on open files. Each connection and each log needs one, and macOS allows only 256 at first."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
