"""The serial port. Threads do the waiting, so that no frame does, and they open it again when it is lost."""

from __future__ import annotations

import contextlib
import queue
import threading
import time
from typing import Protocol

import serial
import serial.tools.list_ports

import playmat
from playmat import ui

BAUD = 38_400
_READ_SECONDS = 0.05
_REOPEN_SECONDS = 0.5
_SILENT_SECONDS = 10  # A port can die without an error. This is longer than any board takes to start.
_MOST_CHUNKS = 4096


class Cable(Protocol):
    """Carries bytes, or loses them. Neither `read` nor `write` waits or raises."""

    @property
    def name(self) -> str: ...
    def read(self) -> bytes: ...
    def write(self, data: bytes) -> None: ...
    def close(self) -> None: ...


class SerialCable:
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            self._port = self._open()
        except Exception as error:  # pyserial's URL handlers raise all sorts.
            more = "`playmat tiles emulate` prints its port" if "://" in name else "`playmat tiles ports` lists them"
            advice = ui.port_advice(name, error)
            raise playmat.SetupError(f"cannot open the tiles' port {name!r}: {advice} ({more})") from None
        self._incoming: queue.Queue[bytes] = queue.Queue(_MOST_CHUNKS)
        self._outgoing: queue.Queue[bytes] = queue.Queue(8)
        self._closed = threading.Event()
        self._threads = [
            threading.Thread(target=work, daemon=True) for work in (self._keep_reading, self._keep_writing)
        ]
        for thread in self._threads:
            thread.start()

    def read(self) -> bytes:
        return b"".join(self._incoming.get() for _ in range(self._incoming.qsize()))

    def write(self, data: bytes) -> None:
        with contextlib.suppress(queue.Full):
            self._outgoing.put_nowait(data)

    def close(self) -> None:
        self._closed.set()
        self.write(b"")
        for thread in self._threads:
            thread.join(1)

    def _open(self) -> serial.Serial:
        return serial.serial_for_url(self.name, BAUD, timeout=_READ_SECONDS, exclusive=True)

    # An unplugged port raises OSError, termios.error and more besides SerialException, hence `Exception` below.

    def _keep_reading(self) -> None:
        while True:
            with contextlib.suppress(Exception):
                self._read_until_silent()
            with contextlib.suppress(Exception):
                self._port.close()
            if self._closed.wait(_REOPEN_SECONDS):
                return
            with contextlib.suppress(Exception):
                self._port = self._open()

    def _read_until_silent(self) -> None:
        last_read_at = time.monotonic()
        while not self._closed.is_set() and time.monotonic() - last_read_at < _SILENT_SECONDS:
            if data := self._port.read(self._port.in_waiting or 1):
                last_read_at = time.monotonic()
                with contextlib.suppress(queue.Full):
                    self._incoming.put_nowait(data)

    def _keep_writing(self) -> None:
        while not self._closed.is_set():
            data = self._outgoing.get()
            with contextlib.suppress(Exception):
                self._port.write(data)


def ports() -> list[tuple[str, str]]:
    """Returns the device and the description of each serial port."""
    return sorted((port.device, port.description) for port in serial.tools.list_ports.comports())
