"""How packets cross the cable: between flags, escaped, with a CRC."""

from __future__ import annotations

import binascii

ATTENTION = b"\xa5"
LONGEST_PACKET = 16
"""What fits in one infrared datagram."""

_FLAG, _ESCAPE = b"\x7e", b"\x7d"
_LONGEST_BODY = 2 * (LONGEST_PACKET + 2)


def crc(data: bytes) -> bytes:
    return binascii.crc_hqx(data, 0xFFFF).to_bytes(2)


def frame(packet: bytes) -> bytes:
    body = (packet + crc(packet)).replace(_ESCAPE, b"\x7d\x5d").replace(_FLAG, b"\x7d\x5e")
    return _FLAG + body + _FLAG


class Decoder:
    """Finds the good frames in a stream of any bytes."""

    def __init__(self) -> None:
        self.unfinished = b""

    def feed(self, data: bytes) -> list[bytes]:
        """Returns the packets that `data` completes."""
        *bodies, rest = (self.unfinished + data).split(_FLAG)
        # Noise is cut short, but left one byte too long to pass for a frame.
        self.unfinished = rest[: _LONGEST_BODY + 1]
        plain = (body.replace(b"\x7d\x5e", _FLAG).replace(b"\x7d\x5d", _ESCAPE) for body in bodies)
        return [body[:-2] for body in plain if 2 <= len(body) <= LONGEST_PACKET + 2 and crc(body[:-2]) == body[-2:]]
