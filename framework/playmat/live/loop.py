"""Opens the renderers for a host and runs it to the end."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Sequence
from typing import Any

from playmat.errors import PlaymatError, SetupError
from playmat.live.display import Display
from playmat.live.host import Host
from playmat.live.session import Session
from playmat.loading.blame import blame
from playmat.loading.declarations import Renderer
from playmat.loading.watchdog import Watchdog

_FRAME_SECONDS = 1 / 60


def run(session: Session, renderers: Sequence[tuple[Renderer, Any]]) -> None:
    """Play until the people leave or, if nobody can press a key, until the end. `renderers` come with options."""
    host = Host(session)
    host.renderers = tuple(renderer for renderer, _ in renderers)
    try:
        with Watchdog(leaving=lambda: session.closed), contextlib.ExitStack() as closing:
            displays = {renderer.name: _open(renderer, host, options, closing) for renderer, options in renderers}
            loop_owner = _loop_owner(displays)
            session.attended = any(renderer.takes_input for renderer, _ in renderers)
            if loop_owner is not None:
                loop_owner.run()
            elif any(renderer.live for renderer, _ in renderers):
                _in_real_time(host)
            else:
                while not (session.table.is_done or session.closed or session.failure):
                    session.table.hurry()
                    host.tick(0)
            session.begin()  # Even a match that was left at once has its log.
    except (PlaymatError, BrokenPipeError):
        raise
    except Exception as error:
        raise blame(error, [renderer for renderer, _ in renderers]) from error
    if session.failure:
        raise session.failure


def _open(renderer: Renderer, host: Host, options: Any, closing: contextlib.ExitStack) -> Display:
    display = renderer.open(host, options)
    if not isinstance(display, Display):
        raise SetupError(f"renderer {renderer.name} must open a playmat.Display, got {display!r}")
    closing.callback(display.close)
    host.add(display)
    return display


def _loop_owner(displays: dict[str, Display]) -> Any:
    """Returns the display whose `run` is to tick the host, or `None` if none has a `run`."""
    able = [name for name, display in displays.items() if hasattr(display, "run")]
    needy = [name for name in able if displays[name].needs_loop]
    if len(needy) > 1:
        raise SetupError(f"the renderers {' and '.join(needy)} both need to own the event loop; drop one")
    candidates = needy or able
    return displays[candidates[0]] if candidates else None


def _in_real_time(host: Host) -> None:
    due = time.perf_counter()
    while not host.closed:
        host.tick()
        now = time.perf_counter()
        due = max(due + _FRAME_SECONDS, now)
        time.sleep(due - now)
