"""The folder that has a file for each table."""

from __future__ import annotations

import contextlib
import logging
import os
import shutil
from pathlib import Path, PureWindowsPath

import playmat
from playmat_web import records
from playmat_web.protocol import is_code
from playmat_web.records import Record, Unreadable

_log = logging.getLogger("playmat.web")


class Store:
    """A table's name is its code, or for the renderer `web` stands for its log."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def codes(self) -> list[str]:
        return [path.stem for path in self._folder.glob("*.json") if is_code(path.stem)]

    def has(self, name: str) -> bool:
        return os.path.exists(self._path(name))

    def load(self, name: str) -> Record:
        """Raises `Unreadable`."""
        try:
            record = records.from_text(self._path(name).read_bytes())
        except OSError as error:
            raise Unreadable(error.strerror or "it cannot be opened") from None
        if is_code(name) and record.code != name:
            raise Unreadable(f"it has another table's code, not {name}", record)
        return record

    def look_at(self, name: str) -> Record | None:
        """Returns the record, or `None` after saying on the console why it cannot be read."""
        try:
            return self.load(name)
        except Unreadable as error:
            _log.warning("cannot read the table in %s (%s)", self._path(name), error)
            return None

    def save(self, name: str, record: Record, *, quiet: bool = False) -> bool:
        """Returns whether it could. If not, it says why on the console, unless it is to be `quiet`."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            playmat.write_text(self._path(name), records.to_text(record))
        except (OSError, playmat.SetupError) as error:
            if not quiet:
                _log.warning("cannot save the table %s: %s", name, error)
            return False
        return True

    def keep_copy(self, name: str) -> bool:
        """Copies a damaged file that is about to be replaced. Returns whether it could."""
        try:
            shutil.copyfile(self._path(name), self._path(name, "damaged"))
        except OSError as error:
            _log.warning("cannot keep a copy of the table %s: %s", name, error)
            return False
        return True

    def is_behind(self, name: str) -> bool:
        """Whether something happened at the table that its file or its log does not hold."""
        return os.path.exists(self._path(name, "behind"))

    def mark_behind(self, name: str, is_behind: bool) -> None:
        """The mark is an empty file, since a full disk can usually still make one."""
        with contextlib.suppress(OSError):
            if is_behind:
                self._path(name, "behind").touch()
            else:
                self._path(name, "behind").unlink()

    def remove(self, name: str) -> None:
        for kind in ("json", "behind", "damaged"):
            with contextlib.suppress(OSError):
                self._path(name, kind).unlink()

    def log_of(self, record: Record) -> Path | None:
        """A log is found by its name alone, so that the folders can be moved. Format 1 has its whole path."""
        return self._folder.parent / PureWindowsPath(record.log).name if record.log else None

    def changed_at(self, name: str, record: Record | None) -> float:
        """Returns the time at which the table's file or its log last changed."""
        times = [0.0]
        for path in (self._path(name), self.log_of(record) if record else None):
            with contextlib.suppress(OSError, ValueError):
                if path:
                    times.append(path.stat().st_mtime)
        return max(times)

    def _path(self, name: str, kind: str = "json") -> Path:
        return self._folder / f"{name}.{kind}"
