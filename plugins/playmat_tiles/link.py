"""Takes turns on the cable. The tile loses a frame unless it was sent `ATTENTION` and has answered `Ready`."""

from __future__ import annotations

import playmat
from playmat_tiles import packets
from playmat_tiles.cable import Cable
from playmat_tiles.cluster import Cluster
from playmat_tiles.frames import ATTENTION, Decoder, frame

_ASK_AGAIN_MS = 150
_HEARTBEAT_MS = 400
LOST_MS = 1500
FLASH_IT = "flash it with playmat's sketch. A tile that was only taught the sketch forgets it at power-up"


class Link:
    """Carries the packets of `cluster` over a cable."""

    def __init__(self, cable: Cable) -> None:
        self.cluster = Cluster()
        self.up = False
        self._cable = cable
        self._decoder = Decoder()
        self._asked_at = -_HEARTBEAT_MS
        self._answered = True
        self._heard_at = 0

    def exchange(self, now: int) -> None:
        if self._listen(now):
            self._cable.write(frame(self.cluster.next_packet(now)))
            self._answered = True
        if self.up and now - self._heard_at > LOST_MS:
            self.up = False
            self.cluster.lose_touch()
        self.cluster.drop_silent_tiles(now)
        if now - self._asked_at >= self._pause(now):
            self._cable.write(ATTENTION)
            self._asked_at, self._answered = now, False

    def _pause(self, now: int) -> int:
        if not self._answered:
            return _ASK_AGAIN_MS
        return 0 if self.cluster.has_packet(now) else _HEARTBEAT_MS

    def _listen(self, now: int) -> bool:
        """Takes in what has come, and returns whether the tile waits for a frame."""
        data, ready = self._cable.read(), False
        for packet in map(packets.read, self._decoder.feed(data) if data else ()):
            if isinstance(packet, packets.Ready):
                self._check_protocol(packet.protocol)
                self.cluster.greet(packet, now)
                self.up = ready = True
            elif packet:
                self.cluster.hear(packet, now)
            if packet:
                self._heard_at = now
        return ready

    def _check_protocol(self, theirs: int) -> None:
        if theirs != packets.PROTOCOL:
            raise playmat.SetupError(
                f"the tiles on {self._cable.name} speak protocol {theirs}, and this playmat speaks "
                f"{packets.PROTOCOL}: flash them with its sketch, as docs/players/tiles.md describes"
            )
