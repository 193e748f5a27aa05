"""Which tables are this server's. Servers may share a folder, and none may run or remove a table of another."""

from __future__ import annotations

import contextlib
import logging
from pathlib import Path

import filelock

_log = logging.getLogger("playmat.web")


class Claims:
    """A claim is a lock on a file, which the system lets go of however the server ends."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[str, filelock.BaseFileLock] = {}

    def take(self, code: str) -> bool:
        """Returns `False` if another server has the table."""
        lock = filelock.FileLock(self._folder / f"{code}.lock")
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except filelock.Timeout:
            return False
        except (OSError, NotImplementedError) as error:
            _log.warning("cannot lock the table %s (%s): do not run a second server on these files", code, error)
        else:
            self._locks[code] = lock
        return True

    def give_up(self, code: str) -> None:
        """Call this once the table's own file has gone, so that no other server has a reason to want the lock."""
        if lock := self._locks.pop(code, None):
            lock.release()
            with contextlib.suppress(OSError):
                Path(lock.lock_file).unlink()
