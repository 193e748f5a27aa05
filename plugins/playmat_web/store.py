"""The folder that has a file for each table."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Iterator
from pathlib import Path

import playmat
from playmat_web import records
from playmat_web.protocol import is_code
from playmat_web.records import Record, Unreadable

_log = logging.getLogger("playmat.web")


class Store:
    """Trouble with the disk is reported, and play goes on."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, name: str) -> Record | None:
        path = self._path(name)
        try:
            return records.from_text(path.read_bytes())
        except FileNotFoundError:
            return None
        except (OSError, Unreadable) as error:
            _log.warning("cannot read the table in %s (%s)", path, error)
            return None

    def save(self, name: str, record: Record) -> bool:
        path = self._path(name)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            playmat.write_text(path, records.to_text(record))
        except (OSError, playmat.SetupError) as error:
            _log.warning("cannot save the table %s: %s", name, error)
            return False
        return True

    def remove(self, name: str) -> None:
        with contextlib.suppress(OSError):
            self._path(name).unlink()

    def tables(self) -> Iterator[tuple[Record, float]]:
        """Yields each table that is saved under its code, with the time at which it or its log last changed."""
        for path in self._folder.glob("*.json"):
            record = self.load(path.stem) if is_code(path.stem) else None
            if record:
                files = [path, Path(record.log)] if record.log else [path]
                yield record, max((file.stat().st_mtime for file in files if file.exists()), default=0)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"
