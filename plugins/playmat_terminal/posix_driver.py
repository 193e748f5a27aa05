"""textual's driver for Linux and macOS, made to survive any input and to notice that its terminal has gone."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import sys
import threading

from textual.drivers.linux_driver import LinuxDriver

from playmat_terminal.decoder import Decoder

_SCREEN = 2
_PAUSE_SECONDS = 0.03


class PosixDriver(LinuxDriver):
    """A terminal that goes without a word is reported as the SIGHUP that it should have sent."""

    _is_gone = _is_suspended = False

    def suspend_application_mode(self) -> None:
        super().suspend_application_mode()
        self._is_suspended = True

    def resume_application_mode(self) -> None:
        # A hang-up comes with a SIGCONT. textual would start a second reader, which keeps the process alive for ever.
        if self._is_suspended:
            self._is_suspended = False
            super().resume_application_mode()

    def write(self, data: str) -> None:
        # textual's own writer is a thread that dies of the first error, after which every write blocks.
        left = memoryview(data.encode(errors="replace"))
        while left and not self._is_gone:
            try:
                left = left[os.write(_SCREEN, left) :]
            except BlockingIOError:
                select.select([], [_SCREEN], [])
            except OSError:
                self._hang_up()

    def run_input_thread(self) -> None:
        """textual reads from a pipe, which gets the terminal's bytes once they are decoded."""
        terminal, done = self.fileno, threading.Event()
        self.fileno, pipe = os.pipe()
        relay = threading.Thread(target=self._relay, args=(terminal, pipe, done), name="terminal-input")
        relay.start()
        try:
            while not self.exit_event.is_set():
                # A garbled sequence can make its parser raise. A fresh one goes on from the next key.
                with contextlib.suppress(ArithmeticError, LookupError, ValueError):
                    super().run_input_thread()
        finally:
            done.set()
            os.close(self.fileno)
            relay.join()
            self.fileno = terminal

    def _relay(self, terminal: int, pipe: int, done: threading.Event) -> None:
        decoder = Decoder()
        with contextlib.suppress(BrokenPipeError), open(pipe, "wb", buffering=0) as decoded:
            while not done.is_set():
                decoded.write(decoder.decode(self._read(terminal, done)).encode())

    def _read(self, terminal: int, done: threading.Event) -> bytes:
        try:
            if not select.select([terminal], [], [], _PAUSE_SECONDS)[0]:
                return b""
            if data := os.read(terminal, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._hang_up()
        done.wait()
        return b""

    def _hang_up(self) -> None:
        if not self._is_gone and sys.platform != "win32":
            self._is_gone = True
            os.kill(os.getpid(), signal.SIGHUP)
