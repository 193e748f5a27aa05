"""Turns whatever bytes a terminal sends into text that textual can read."""

from __future__ import annotations

import codecs
import re

_OLD_MOUSE = re.compile(rb"\x1b\[M(.)(.)(.)|\x1b\[(\d{2,3});(\d{1,4});(\d{1,4})M", re.DOTALL)
_UNFINISHED = re.compile(rb"\x1b(\[(M.{0,2}|[\d;]{0,13}))?\Z", re.DOTALL)
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_OFFSET, _RELEASE, _MOTION_OR_WHEEL = 32, 3, 32 | 64


class Decoder:
    """A byte that is not UTF-8 is taken as Latin-1, and the two older kinds of mouse report become the SGR kind."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._kept = b""
        self._button = 0

    def decode(self, data: bytes) -> str:
        """The start of a character or a report is kept for the next call. No `data` means that no more is coming."""
        text = _OLD_MOUSE.sub(self._modernised, self._kept + data)
        unfinished = _UNFINISHED.search(text) if data else None
        self._kept = unfinished[0] if unfinished else b""
        return _STRAY_BYTE.sub(_latin_1, self._utf8.decode(text.removesuffix(self._kept), final=not data))

    def _modernised(self, report: re.Match[bytes]) -> bytes:
        if report[1]:
            code, x, y = (ord(byte) - _OFFSET for byte in report.group(1, 2, 3))
        else:
            code, x, y = int(report[4]) - _OFFSET, int(report[5]), int(report[6])
        if code < 0 or min(x, y) < 1:  # Past column 223 there is no byte left to say where.
            return b""
        if not code & _MOTION_OR_WHEEL:
            # An old report does not say which button went up.
            if code & _RELEASE == _RELEASE:
                return b"\x1b[<%d;%d;%dm" % (self._button, x, y)
            self._button = code
        return b"\x1b[<%d;%d;%dM" % (code, x, y)


def _latin_1(stray: re.Match[str]) -> str:
    character = chr(ord(stray[0]) - 0xDC00)
    return character if character.isprintable() else ""
