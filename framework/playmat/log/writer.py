"""Adds lines to a log file, under a lock."""

from __future__ import annotations

import contextlib
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from playmat import limits
from playmat.errors import SetupError
from playmat.log.format import Entry, Log, read_log


class LogWriter:
    """Adds to a log that no other process may write. Each line is with the system before `write` returns.

    Trouble with the disk is passed to `warn` once, and from then on nothing is written: a log with a gap
    would not replay, while one that merely stops short does.
    """

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._file: IO[bytes] | None = None
        self.sound = True

    def create(self, header: Entry) -> None:
        """Start a new file. Raises `FileExistsError`."""
        with self._surviving():
            with contextlib.suppress(FileExistsError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock(self.path.open("xb", buffering=0))
        self.write(header)

    def reopen(self) -> None:
        """Take the lock on an existing file. Do this before reading it."""
        if self.path.is_file():
            with self._surviving():
                self._lock(self.path.open("r+b", buffering=0))

    def read(self) -> Log:
        """Read through the locked file, since Windows lets no other handle do so."""
        if self._file is None or self.path.stat().st_size > limits.LOG_BYTES:
            return read_log(self.path)
        return read_log(self.path, self._file.read())

    def go_on_from(self, log: Log) -> None:
        if log.sound_bytes is None:
            raise SetupError(f"{log.path} has been saved as UTF-16; save it as UTF-8 to add to it")
        with self._surviving():
            if self._file:
                self._file.truncate(log.sound_bytes)
                self._file.seek(log.sound_bytes - 1)
                if self._file.read(1) != b"\n":
                    self._file.write(b"\n")

    def write(self, entry: Entry) -> None:
        data = json.dumps(entry, separators=(",", ":")).encode() + b"\n"
        with self._surviving():
            while self._file and data:
                data = data[self._file.write(data) :]

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with contextlib.suppress(OSError), file:
                os.fsync(file.fileno())

    def _lock(self, file: IO[bytes]) -> None:
        import portalocker  # slow to import, and most runs of the lab and the tests keep no log

        try:
            portalocker.lock(file, portalocker.LockFlags.EXCLUSIVE | portalocker.LockFlags.NON_BLOCKING)
        except portalocker.AlreadyLocked:
            file.close()
            raise SetupError(f"{self.path} is being written by another playmat; close that one first") from None
        except portalocker.LockException:
            self._warn(f"{self.path} is on a disk without locks: do not resume it in two places at once")
        self._file = file

    @contextlib.contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except FileExistsError:
            raise
        except OSError as error:
            self.close()
            self.sound = False
            self._warn(f"cannot write the log {self.path} ({error.strerror}); play goes on without it")
