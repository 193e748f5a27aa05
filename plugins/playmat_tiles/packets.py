"""The five packets of the protocol. `docs/authors/tiles-protocol.md` gives them byte by byte."""

from __future__ import annotations

from typing import NamedTuple

from playmat_tiles.lights import ANIMATIONS, Picture

PROTOCOL = 1
READY, REPORT, CALL, SHOW, HEARD = 0x00, 0x20, 0x40, 0x60, 0x80
KIND, NAME, TOUCHING = 0xE0, 0x1F, 0x20
MOST_TILES = 31
MOST_HOPS = 12
CLICKS = ("press", "single", "double", "triple")

Tag = bytes
"""Three bytes made from a tile's serial number: who it is, whatever it is named."""
Route = tuple[int, ...]
"""The face by which each tile passes a packet on, from the cabled tile outwards."""


class Ready(NamedTuple):
    """The cabled tile is listening."""

    name: int
    protocol: int
    tag: Tag


class Report(NamedTuple):
    name: int
    tag: Tag
    edition: int
    """Counts the changes to `clicks` and `touches`."""
    echo: int
    """The sequence number of the latest packet that asked for an answer."""
    clicks: tuple[int, ...]
    """A running count, modulo 16, of each of `CLICKS`."""
    touches: tuple[int | None, ...]
    """The name of the neighbour on each face, where 0 is one with no name yet."""


def read(packet: bytes) -> Ready | Report | None:
    """Parses a packet from the tiles. Returns `None` for anything else."""
    kind = packet[0] & KIND if packet else None
    # Another version's `Ready` may have any length. It is still read, so that we can name the version.
    if kind == READY and len(packet) >= 2 and (len(packet) == 5 or packet[1] != PROTOCOL):
        return Ready(packet[0] & NAME, packet[1], packet[2:])
    if kind == REPORT and len(packet) == 14:
        clicks = (*divmod(packet[6], 16), *divmod(packet[7], 16))
        touches = tuple(touch & NAME if touch & TOUCHING else None for touch in packet[8:])
        return Report(packet[0] & NAME, packet[1:4], packet[4], packet[5], clicks, touches)
    return None


def call(route: Route, sequence: int, name: int = 0, tag: Tag = bytes(3)) -> bytes:
    """Asks whoever is there for a report, and names it if it has that tag."""
    return bytes([CALL | name, sequence]) + tag + _hops(route)


def show(route: Route, name: int, sequence: int, edition: int, picture: Picture) -> bytes:
    return bytes([SHOW | name, sequence, edition, ANIMATIONS.index(picture.animation), *picture.faces]) + _hops(route)


def heard(route: Route, name: int, edition: int) -> bytes:
    return bytes([HEARD | name, edition]) + _hops(route)


def _hops(route: Route) -> bytes:
    """A hop is four bits, the first one last, so that a relay only has to shorten the packet."""
    return sum((face + 1) << (4 * hop) for hop, face in enumerate(route)).to_bytes((len(route) + 1) // 2)
