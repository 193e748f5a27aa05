"""What the tiles are to show, and what a click on each means, for a scene and the tiles as they lie."""

from __future__ import annotations

import attrs

from playmat_tiles.lights import Picture
from playmat_tiles.packets import MOST_TILES, Tag
from playmat_tiles.roles import Role


@attrs.frozen
class View:
    pictures: dict[Tag, Picture] = attrs.field(factory=dict)
    """A tile that is left out keeps what it shows."""
    roles: dict[Tag, Role] = attrs.field(factory=dict)
    """What a click on each tile is a click on."""
    remark: str = ""
    holds: bool = False
    """The match waits, and `remark` says for what."""
    look_again_at: int | None = None
    """When to make a new view even if nothing has changed. 0 means in the next frame."""


LOOKING = View(remark="Finding the tiles", holds=True)


class Shortage(Exception):
    """The scene cannot be shown on the tiles that are there. The message says what it needs."""

    @staticmethod
    def of(needed: int, present: int) -> Shortage:
        if needed > MOST_TILES:
            return Shortage(f"this game needs {needed} tiles just now, and one cable serves {MOST_TILES} at most")
        there = "only the cabled one is" if present == 1 else f"{present} are"
        return Shortage(f"this game needs {needed} tiles, and {there} connected: attach {needed - present} more")
