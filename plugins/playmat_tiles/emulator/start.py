"""Starts the emulator."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable

import playmat
from playmat_tiles.emulator.cluster import VirtualCluster
from playmat_tiles.emulator.socket_port import SocketPort
from playmat_tiles.poses import Cell

_TWO_HANDS_AND_TWO_PILES = [(0, 0), (1, 0), (0, -1), (1, -1), (2, -1), (-1, 1), (0, 1), (1, 1)]


def starting_cells(count: int) -> list[Cell]:
    """Rows that suit cards and grids, with the cabled tile in the middle."""
    if count == len(_TWO_HANDS_AND_TWO_PILES):
        return list(_TWO_HANDS_AND_TWO_PILES)
    across = math.ceil(math.sqrt(count))
    cells = [
        (index % across - (across - 1) // 2, index // across - (count - 1) // across // 2) for index in range(count)
    ]
    return sorted(cells, key=lambda cell: cell != (0, 0))


def emulate(count: int, port_number: int, announce: Callable[[str], None]) -> None:
    with contextlib.closing(SocketPort(port_number)) as port:
        try:
            from playmat_tiles.emulator.window import TileWindow

            window = TileWindow(VirtualCluster(starting_cells(count)), port)
        except Exception as error:  # pyglet has its own errors for each platform, and raises some on import.
            raise playmat.SetupError(
                f"cannot open a window for the virtual tiles ({error}). They need a display with OpenGL 3.3"
            ) from None
        announce(port.url)
        window.run()
