"""What can be set with `--set terminal.KEY=VALUE`."""

import attrs

import playmat
from playmat import ui


@attrs.frozen
class Options:
    keys: tuple[str, ...] = ui.keys_option()
    patterns: bool = playmat.option(False, "Mark each painted face with the letter of its colour")
    sound: bool = playmat.option(True, "Play short sounds; F3 turns them off and on")
