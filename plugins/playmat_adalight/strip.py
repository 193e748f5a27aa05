"""Feeds the LEDs from a thread of its own, and finds them again after a pulled cable."""

from __future__ import annotations

import contextlib
import threading
import time
from collections import deque

import serial

import playmat
from playmat_adalight.frames import frame
from playmat_adalight.lamps import Lamp
from playmat_adalight.options import Options
from playmat_adalight.port import open_port

_FRAME_SECONDS = 1 / 30
_REPEAT_SECONDS = 1.0  # WLED leaves live mode after 2.5 s of silence.
_RETRY_SECONDS = 0.5
_CLOSING_SECONDS = 2.0
_BITS_PER_BYTE = 10


class Strip:
    def __init__(self, options: Options) -> None:
        self.lamps: tuple[Lamp, ...] | None = None
        """What to show. Only the latest is sent, so a slow port never falls behind."""
        self.notices: deque[str] = deque()
        """What the thread has to tell the players. The display takes it from here."""
        self._options = options
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, args=[open_port(options)], name="adalight", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_CLOSING_SECONDS)

    def _run(self, port: serial.Serial | None) -> None:
        while port:
            try:
                self._feed(port)
                return
            except Exception:  # An unplugged port raises OSError and termios.error as well as pyserial's own.
                self.notices.append(f"The lights on {self._options.port} are not connected. Play goes on without them")
            finally:
                with contextlib.suppress(Exception):
                    port.close()
            port = self._reopen()

    def _reopen(self) -> serial.Serial | None:
        """Returns the port once it opens again, or `None` if the display closes first."""
        while not self._closing.wait(_RETRY_SECONDS):
            with contextlib.suppress(playmat.SetupError):
                port = open_port(self._options)
                self.notices.append("The lights are back")
                return port
        return None

    def _feed(self, port: serial.Serial) -> None:
        """Sends frames until the display closes, and then puts the LEDs out."""
        # Opening the port resets many boards, and one that wakes in mid-frame reads the rest as commands.
        pause = self._options.start_ms / 1000
        sent, sent_at = b"", 0.0
        while not self._closing.wait(pause):
            now = time.perf_counter()
            pause = _FRAME_SECONDS
            port.read(4096)  # Nobody needs what the board says, but it must not pile up.
            wanted = b"" if self.lamps is None else frame(self.lamps, int(now * 1000), self._options)
            if wanted != sent or now - sent_at >= _REPEAT_SECONDS:
                port.write(wanted)
                sent, sent_at = wanted, now
                leaves_wire_at = now + len(wanted) * _BITS_PER_BYTE / self._options.baud
                pause = max(pause, leaves_wire_at - time.perf_counter())
        if sent and self.lamps is not None:
            port.write(frame([Lamp()] * len(self.lamps), 0, self._options))
