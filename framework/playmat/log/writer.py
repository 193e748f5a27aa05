"""Adds lines to a log file, under a lock."""

from __future__ import annotations

import contextlib
import errno
import importlib
import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from playmat import limits
from playmat.errors import SetupError
from playmat.log.format import Entry, Log, read_line
from playmat.support.jsonable import jsonable

_LOCKED_BYTE = 2**31 - 2
_as_json = json.JSONEncoder(separators=(",", ":"), default=jsonable).encode


class LogWriter:
    """Adds to a log that no other process may write. The system has each line before `write` returns.

    Trouble with the disk is passed to `warn` once. Lines then wait in memory, in order, until the disk takes them: a
    log with a gap would not replay, while one that merely stops short does.
    """

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._file: IO[bytes] | None = None
        self._other_paths: Iterator[Path] | None = None
        """Where a new file goes if `path` is taken. This is `None` unless the file has yet to be made."""
        self._unwritten = bytearray()
        self._size = 0
        """The length of the log, with what is unwritten."""
        self._has_warned = self._has_given_up = False

    @property
    def is_complete(self) -> bool:
        return not (self._unwritten or self._has_given_up)

    def create(self, header: Entry, other_paths: Iterator[Path]) -> None:
        """Starts a new file, at the first of `other_paths` that is free if its own path is not."""
        self._other_paths = other_paths
        self.write(header)

    def reopen(self) -> None:
        """Takes the lock on an existing file. Do this before reading it."""
        if self.path.is_file():
            with self._giving_up_on_disk_errors():
                self._lock(self.path.open("r+b", buffering=0))

    def append_to(self, log: Log) -> None:
        """Drops a torn last line, and moves to the start of a new line at the end of the file."""
        if log.sound_bytes is None:
            raise SetupError(f"{log.path} has been saved as UTF-16; save it as UTF-8 to add to it")
        with self._giving_up_on_disk_errors():
            if self._file:
                self._file.truncate(log.sound_bytes)
                self._file.seek(log.sound_bytes - 1)
                if self._file.read(1) != b"\n":
                    self._unwritten += b"\n"
                self._size = self._file.tell() + len(self._unwritten)
        self.catch_up()

    def write(self, entry: Entry) -> None:
        if self._has_given_up:
            return
        line = _as_json(entry).encode()
        try:
            _check_it_reads_back(line, self._size)
        except OSError as error:
            self._give_up(error)
        else:
            self._unwritten += line + b"\n"
            self._size += len(line) + 1
        self.catch_up()

    def catch_up(self) -> None:
        """Writes as much of what is waiting as the disk will take."""
        try:
            if self._unwritten:
                self._make_file()
            while self._file and self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError as error:
            if not self._has_warned:
                self._has_warned = True
                self._warn(
                    f"cannot write the log {self.path} ({error.strerror}); "
                    "play goes on, and the log will catch up if the disk allows"
                )

    def close(self) -> None:
        self.catch_up()
        self._other_paths = None
        file, self._file = self._file, None
        if file:
            with contextlib.suppress(OSError):
                file.close()
            # A server's other tables must not wait for the disk. The process still does, before it exits.
            try:
                threading.Thread(target=_sync_to_disk, args=(self.path.absolute(),), daemon=False).start()
            except RuntimeError:
                _sync_to_disk(self.path)

    def _make_file(self) -> None:
        while other_paths := self._other_paths:
            with contextlib.suppress(FileExistsError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock(self.path.open("xb", buffering=0))
                self._other_paths = None
            except FileExistsError:
                self.path = next(other_paths)

    def _lock(self, file: IO[bytes]) -> None:
        try:
            if not _take_lock(file):
                file.close()
                raise SetupError(f"{self.path} is being written by another playmat; close that one first")
        except OSError:
            self._warn(f"{self.path} is on a disk without locks: do not resume it in two places at once")
        self._file = file

    @contextlib.contextmanager
    def _giving_up_on_disk_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self.close()
        self._has_given_up = True
        self._warn(f"cannot write the log {self.path} ({error.strerror}); play goes on without it")


def _sync_to_disk(path: Path) -> None:
    with contextlib.suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())


def _check_it_reads_back(line: bytes, offset: int) -> None:
    if offset + len(line) >= limits.LOG_BYTES:
        raise OSError(errno.EFBIG, f"it has reached the limit of {limits.LOG_BYTES:,} bytes")
    try:
        read_line(line, is_header=offset == 0)
    except ValueError as error:
        raise OSError(errno.EINVAL, f"a line would not read back: {error}") from None


def _take_lock(file: IO[bytes]) -> bool:
    """Returns `False` if another process has the lock. The lock lasts until the file is closed."""
    try:
        if sys.platform == "win32":
            _lock_beyond_the_end(file)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _lock_beyond_the_end(file: IO[bytes]) -> None:
    """On Windows nobody else can even read what is locked, so the lock is on a byte that no log reaches."""
    msvcrt = importlib.import_module("msvcrt")
    file.seek(_LOCKED_BYTE)
    try:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    finally:
        file.seek(0)
