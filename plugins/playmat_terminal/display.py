"""Takes the terminal for a match, and gives it back however the match ends."""

from __future__ import annotations

import contextlib
import io
import signal
import sys
from collections.abc import Iterator

import playmat
from playmat_terminal.app import TableApp
from playmat_terminal.options import Options
from playmat_terminal.screen import Screen


class Terminal(playmat.Display):
    def __init__(self, host: playmat.Host, options: Options) -> None:
        self._host = host
        self._screen = Screen(host, options)
        self._printed = io.StringIO()
        """What rules and other renderers print in play, which would otherwise be drawn over or lost."""

    def run(self) -> None:
        app = TableApp(self._host, self._screen, self._tick)
        with _leaving_on_signals(app):
            app.run()
        sys.stdout.write(self._printed.getvalue())
        if app.failure:
            raise app.failure
        if app.return_code:
            raise playmat.PlaymatError("the renderer terminal stopped because of the error above")

    def _tick(self) -> None:
        with contextlib.redirect_stdout(self._printed), contextlib.redirect_stderr(self._printed):
            self._host.tick()


@contextlib.contextmanager
def _leaving_on_signals(app: TableApp) -> Iterator[None]:
    """A signal only asks the app to leave, so that it can never strike in the middle of a move."""

    def leave(number: int, frame: object) -> None:
        app.failure = KeyboardInterrupt() if number == signal.SIGINT else SystemExit(128 + number)

    before = {number: signal.signal(number, leave) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
