"""A few bytes of shared memory in which a worker notes its current job.

The server reads them to learn which table a worker hung or crashed on. A message for each job would slow races down.
"""

from __future__ import annotations

import contextlib
import mmap
import os
import tempfile

_SIZE = 64
_MEMORY_FOLDER = "/dev/shm"
"""Where Linux keeps files in memory, so that a full disk does not stop a worker from starting."""


class JobMarker:
    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "r+b") as file:
            self._memory = mmap.mmap(file.fileno(), _SIZE)
        self._jobs = 0

    @classmethod
    def create(cls) -> JobMarker:
        """Returns a new marker, which the worker opens by its `path`."""
        folder = _MEMORY_FOLDER if os.access(_MEMORY_FOLDER, os.W_OK) else None
        with tempfile.NamedTemporaryFile(prefix="playmat-", dir=folder, delete=False) as file:
            file.write(bytes(_SIZE))
        return cls(file.name)

    @property
    def job(self) -> str:
        """The key of the table and the number of the job, or nothing between jobs."""
        return self._memory[:].rstrip(b"\0").decode()

    @property
    def key(self) -> str:
        return self.job.partition(" ")[0]

    def start_job(self, key: str) -> None:
        self._jobs += 1
        self._memory[:] = f"{key} {self._jobs}".encode().ljust(_SIZE, b"\0")

    def end_job(self) -> None:
        self._memory[:] = bytes(_SIZE)

    def remove_file(self) -> None:
        """Whoever has the marker open can go on using it. Windows refuses until both processes have closed it."""
        with contextlib.suppress(OSError):
            os.remove(self.path)

    def close(self) -> None:
        self._memory.close()
        self.remove_file()
