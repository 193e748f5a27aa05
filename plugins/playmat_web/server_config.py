"""What all the tables of a server share."""

from pathlib import Path

import attrs

from playmat_web.store import Store


@attrs.frozen
class ServerConfig:
    url: str
    """The URL of the home page, ending in a slash."""
    plugins: tuple[str, ...]
    log_folder: Path

    @property
    def store(self) -> Store:
        return Store(self.log_folder / "tables")
