"""Prints a QR code in a terminal.

The colours are explicit, because in a terminal's own the code may be a negative, which some scanners reject. Half
blocks are the second choice, because some terminals leave gaps between their lines.
"""

from __future__ import annotations

import itertools
import sys
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.style import Style
from rich.text import Text

from playmat_web.invitation import qr_code

_LIGHT, _DARK = 0, 1
_COLOURS = {_LIGHT: "color(231)", _DARK: "color(16)"}
"""A theme changes only the first 16 of a terminal's colours."""
_BLOCKS = {(_LIGHT, _LIGHT): " ", (_DARK, _LIGHT): "▀", (_LIGHT, _DARK): "▄", (_DARK, _DARK): "█"}


def print_qr_code(link: str, other_lines: int) -> None:
    """Prints it at full size if the screen has room for it and that many other lines, and otherwise at half."""
    # What is not a terminal is often shown in one, as with `| tee`, an editor's console or Git Bash.
    legacy_windows = None if sys.stdout.isatty() else False
    console = Console(force_terminal=True, color_system="256", no_color=False, legacy_windows=legacy_windows)
    rows = [list(row) for row in qr_code(link).matrix_iter()]
    has_room = 2 * len(rows) <= console.width and len(rows) + other_lines <= console.height
    # At full size it would fill a pipe on Windows, and stop the server if a script read only the first line.
    fits = has_room and sys.stdout.isatty()
    has_half_blocks = console.encoding.startswith("utf")
    for line in _full_size(rows) if fits or not has_half_blocks else _half_size(rows):
        console.print(line, soft_wrap=True)


def _full_size(rows: Sequence[Sequence[int]]) -> Iterator[Text]:
    for row in rows:
        runs = itertools.groupby(row)
        yield Text.assemble(*(("  " * len(list(run)), Style(bgcolor=_COLOURS[module])) for module, run in runs))


def _half_size(rows: Sequence[Sequence[int]]) -> Iterator[Text]:
    black_on_white = Style(color=_COLOURS[_DARK], bgcolor=_COLOURS[_LIGHT])
    for upper, lower in itertools.zip_longest(rows[::2], rows[1::2], fillvalue=[_LIGHT] * len(rows)):
        yield Text("".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)), black_on_white)
