"""What all the tables of a server share."""

from pathlib import Path

import attrs

from playmat_web.records import Store


@attrs.frozen
class Venue:
    url: str
    """Of the home page, with its last slash."""
    plugins: tuple[str, ...]
    log_folder: Path

    @property
    def store(self) -> Store:
        return Store(self.log_folder / "tables")
