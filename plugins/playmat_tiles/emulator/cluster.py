"""Virtual tiles, with the infrared between them and a cable on the first. Time is an input."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable, Sequence
from functools import partial

from playmat_tiles.emulator.tile import CABLE, VirtualTile
from playmat_tiles.frames import ATTENTION, Decoder, frame
from playmat_tiles.packets import CLICKS
from playmat_tiles.poses import Cell, Pose

_HOP_MS = 50
_NOTICE_MS = 60
_EXPIRE_MS = 500
_CLICK_WINDOW_MS = 330
_PATIENCE_MS = 100


class VirtualCluster:
    def __init__(self, cells: Sequence[Cell], serial_numbers: Sequence[int] = ()) -> None:
        self.now = 0
        self.poses: list[Pose | None] = [Pose(cell) for cell in cells]
        """`None` for a tile in the air."""
        self.tiles = [
            VirtualTile(b"playmat" + number.to_bytes(2), partial(self._send, tile))
            for tile, number in enumerate(serial_numbers or range(len(cells)))
        ]
        self._facing: dict[tuple[int, int], tuple[int, int]] = {}
        """For each tile and face, the tile and face that it touches."""
        self._due: list[tuple[int, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._presses: dict[int, list[int]] = {}
        self._decoder: Decoder | None = None
        self._listening_until = 0
        self._outgoing = b""
        self._update_contacts()

    # What people do

    def put(self, tile: int, pose: Pose | None) -> None:
        self.poses[tile] = pose
        self._update_contacts()

    def press(self, tile: int) -> None:
        self.tiles[tile].count("press")
        self._presses.setdefault(tile, []).append(self.now)
        self._after(_CLICK_WINDOW_MS, partial(self._end_clicks, tile))

    def restart(self, tile: int) -> None:
        self.tiles[tile].restart()
        self._sense_later()

    # The cable

    def write(self, data: bytes) -> None:
        """As on a real tile, a frame is lost unless the tile has just said that it is listening."""
        for value in data:
            if self._decoder and self.now <= self._listening_until:
                for packet in self._decoder.feed(bytes([value])):
                    self._decoder = None
                    if packet:
                        self._take(0, packet, CABLE)
            elif value == ATTENTION[0]:
                self._decoder = None
                self._after(0, self._listen)

    def read(self) -> bytes:
        data, self._outgoing = self._outgoing, b""
        return data

    def run(self, ms: int) -> None:
        until = self.now + ms
        while self._due and self._due[0][0] <= until:
            self.now, _, callback = heapq.heappop(self._due)
            callback()
        self.now = until
        for tile in self.tiles:
            tile.report_if_due(until)

    def _after(self, ms: int, callback: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self.now + ms, next(self._order), callback))

    def _listen(self) -> None:
        self._decoder, self._listening_until = Decoder(), self.now + _PATIENCE_MS
        self._outgoing += frame(self.tiles[0].ready())

    def _send(self, tile: int, packet: bytes, way: int) -> None:
        if way == CABLE:
            self._outgoing += frame(packet)
        elif (tile, way) in self._facing:
            other, face = self._facing[tile, way]
            self._after(_HOP_MS, partial(self._take, other, packet, face))

    def _take(self, tile: int, packet: bytes, way: int) -> None:
        name = self.tiles[tile].name
        self.tiles[tile].take(packet, way)
        if self.tiles[tile].name != name:
            self._sense_later()

    def _update_contacts(self) -> None:
        lying = {pose.cell: (tile, pose) for tile, pose in enumerate(self.poses) if pose}
        before, self._facing = self._facing, {}
        for (tile, pose), face in itertools.product(lying.values(), range(6)):
            if pose.across(face) in lying:
                other, theirs = lying[pose.across(face)]
                self._facing[tile, face] = other, (face + pose.turn + 3 - theirs.turn) % 6
        self._after(_EXPIRE_MS, partial(self._sense, list(before.keys() - self._facing.keys())))
        self._sense_later()

    def _sense_later(self) -> None:
        self._after(_NOTICE_MS, partial(self._sense, list(self._facing)))

    def _sense(self, faces: list[tuple[int, int]]) -> None:
        for tile, face in faces:
            facing = self._facing.get((tile, face))
            self.tiles[tile].sense(face, self.tiles[facing[0]].name if facing else None)

    def _end_clicks(self, tile: int) -> None:
        presses = self._presses.get(tile)
        if presses and self.now - presses[-1] >= _CLICK_WINDOW_MS:
            self.tiles[tile].count(CLICKS[min(len(self._presses.pop(tile)), 3)])
