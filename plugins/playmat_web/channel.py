"""The channel between the server and one of its workers. It is a socket pair, which nothing else can reach."""

from __future__ import annotations

import pickle
import socket
import struct
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import Any

_LENGTH = struct.Struct("!I")


def socket_of(connection: Connection[Any, Any]) -> socket.socket:
    """Takes over the socket of a `ChildProcess` connection, since neither end may wait for the rest of a message."""
    with connection:
        return socket.socket(fileno=socket.dup(connection.fileno()))


def frame(value: object) -> bytes:
    """Returns the value pickled, with its length in front."""
    data = pickle.dumps(value)
    return _LENGTH.pack(len(data)) + data


class FrameReader:
    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterator[Any]:
        """Yields the value of each frame that `data` completes."""
        buffer = self._buffer
        buffer += data
        while len(buffer) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(buffer)[0]
            if len(buffer) < end:
                return
            value = pickle.loads(buffer[_LENGTH.size : end])
            del buffer[:end]
            yield value
