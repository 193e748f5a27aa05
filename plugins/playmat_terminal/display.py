"""Takes the terminal for a match, and gives it back however the match ends."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator

from textual import events
from textual.driver import Driver
from textual.message import Message

import playmat
from playmat_terminal.app import TerminalApp
from playmat_terminal.interface import Interface
from playmat_terminal.options import Options
from playmat_terminal.speaker import Speaker

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from playmat_terminal.posix_driver import PosixDriver as SystemDriver

_STUCK_SECONDS = 2
_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]


class Terminal(playmat.Display):
    def __init__(self, host: playmat.Host, options: Options) -> None:
        self._host, self._interface, self._speaker = host, Interface(host, options), Speaker()
        self._app = TerminalApp(host, self._interface, self._tick, _driver_reporting_keys(self._on_key_read))
        self._signal: int | None = None

    def run(self) -> None:
        with _silenced_if_hung_up(), _handling(_SIGNALS, self._leave):
            try:
                # If a rule has to be cut off so that the people can leave, this raises an error that names it.
                with playmat.Watchdog(leaving=lambda: self._host.closed):
                    self._app.run()
            finally:
                with contextlib.suppress(OSError):
                    sys.stdout.write(self._app.printed.getvalue())
        if self._app.failure:
            raise self._app.failure
        if self._signal:
            raise KeyboardInterrupt if self._signal == signal.SIGINT else SystemExit(128 + self._signal)
        if self._app.return_code:
            raise playmat.PlaymatError("the renderer terminal stopped because of the error above")

    def close(self) -> None:
        self._interface.controller.close()
        self._speaker.close()

    def _tick(self) -> None:
        self._host.tick()
        for cue in self._interface.controller.sounds.take():
            self._speaker.play(cue, self._app.bell)

    def _leave(self, number: int) -> None:
        """A signal only asks the app to leave, so that it can never strike in the middle of a move."""
        self._signal, self._host.closed = self._signal or number, True

    def _on_key_read(self, key: str) -> None:
        """Runs in the thread that reads the keys, which goes on while a rule holds up everything else."""
        if key == "ctrl+c":
            self._leave(signal.SIGINT)
        elif key == "escape":
            timer = threading.Timer(_STUCK_SECONDS, self._leave_if_still_at, [self._app.frames])
            timer.daemon = True
            timer.start()

    def _leave_if_still_at(self, frame: int) -> None:
        if self._app.frames == frame:
            self._host.closed = True


def _driver_reporting_keys(on_key: Callable[[str], None]) -> type[Driver]:
    class KeyReportingDriver(SystemDriver):
        def process_message(self, message: Message) -> None:
            if isinstance(message, events.Key):
                on_key(message.key)
            super().process_message(message)

    return KeyReportingDriver


@contextlib.contextmanager
def _handling(signals: list[signal.Signals], handle: Callable[[int], None]) -> Iterator[None]:
    before = {number: signal.signal(number, lambda number, _: handle(number)) for number in signals}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextlib.contextmanager
def _silenced_if_hung_up() -> Iterator[None]:
    """The last words of the command would fail on a terminal that has gone, and spoil its exit code."""
    terminals = [stream for stream in (1, 2) if os.isatty(stream)]
    try:
        yield
    finally:
        for stream in terminals:
            if not os.isatty(stream):
                with open(os.devnull, "w") as nowhere:
                    os.dup2(nowhere.fileno(), stream)
