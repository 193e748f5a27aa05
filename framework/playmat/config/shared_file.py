"""A match file that is passed from one table to another. It can name no file, and can give no hand away."""

from __future__ import annotations

import attrs

from playmat import limits
from playmat.config import match_file
from playmat.config.setup import Setup
from playmat.errors import SetupError
from playmat.support.files import decode
from playmat.support.jsonable import jsonable

_REFUSED_KEYS = {
    "plugins": "they are programs, and only whoever runs the server may choose those",
    "renderers": "they are the windows and devices of the server's own computer",
    "seed": "whoever knows the seed knows every hand",
    "position": "whoever knows the position knows every hand",
}


def write(setup: Setup) -> bytes:
    """Returns the game, its rules, their options and the players. Raises `SetupError`."""
    data = match_file.as_text(attrs.evolve(setup, plugins=(), seed=None, position=None), []).encode()
    _check_size(data)
    return data


def read(data: bytes) -> match_file.Request:
    """Raises `SetupError`."""
    _check_size(data)
    keys = match_file.read_keys(decode(data, "this set-up"))
    for key, reason in _REFUSED_KEYS.items():
        if key in keys:
            raise SetupError(f"A set-up for this page cannot have {key}: {reason}. Take that line out.")
    return match_file.request_from(jsonable(keys))  # A table stores its form as JSON, which has no dates.


def _check_size(data: bytes) -> None:
    if len(data) > limits.SHARED_FILE_BYTES:
        raise SetupError(f"This set-up is too large to pass on: the limit is {limits.SHARED_FILE_BYTES:,} bytes.")
