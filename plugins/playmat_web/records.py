"""What the log of a match does not hold: a table's guests and its lobby. With both, any process can run the table."""

from __future__ import annotations

import contextlib
import hashlib
import json
import logging
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs

import playmat
from playmat_web.protocol import is_code

_log = logging.getLogger("playmat.web")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@attrs.define(eq=False)
class Guest:
    """Somebody at a table. Only a digest of their token is kept."""

    key: str = ""
    name: str | None = None
    place: int | None = None
    opener: bool = False

    def new_token(self) -> str:
        """Returns a new token. The guest's old token stops working."""
        token = secrets.token_urlsafe(24)
        self.key = digest(token)
        return token


@attrs.define
class Record:
    code: str
    lane: str = ""
    """The kind of worker that ran it last."""
    guests: list[Guest] = attrs.Factory(list)
    lobby: dict[str, Any] | None = None
    """The set-up that waits for its players."""
    playing: dict[str, Any] | None = None
    """The set-up on the table. It has no log until everybody is ready, and a log omits a seat given to a bot."""
    log: str | None = None
    in_menu: bool = False
    is_paused: bool = False


class Store:
    """A folder with a file for each table. Trouble with the disk is reported, and play goes on."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, name: str) -> Record | None:
        path = self._path(name)
        try:
            fields = json.loads(path.read_bytes())
            return Record(**fields | {"guests": [Guest(**guest) for guest in fields["guests"]]})
        except FileNotFoundError:
            return None
        except (OSError, ValueError, TypeError, KeyError) as error:
            _log.warning("cannot read the table in %s (%s)", path, error)
            return None

    def save(self, name: str, record: Record) -> bool:
        path = self._path(name)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            playmat.write_text(path, json.dumps(attrs.asdict(record)))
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
