"""For plugins that add a command: the flags of `playmat play`, and the set-up that they describe.

Register a click command as an entry point `name = "module:command"` in the group `playmat`. One that has
`json_flag` takes `as_json`; with it, only what it gives to `print_json` reaches standard output.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from playmat.cli.flags import json_flag, setup_flags
from playmat.cli.output import print_json

if TYPE_CHECKING:
    from playmat.config.setup import Setup

__all__ = ["json_flag", "print_json", "read_setup", "setup_flags"]


def read_setup(flags: dict[str, Any], *, bot: str = "normal") -> Setup:
    """Returns the checked set-up that the keyword arguments from `setup_flags` describe. Raises `SetupError`.

    `bot` takes the seats that nobody was named for. Remarks for the user go to standard error.
    """
    from playmat.cli.setup_reader import SetupReader

    reader = SetupReader(flags)
    return reader.setup(reader.seated(you=False, bot=bot))
