"""The lines of a log, read as they are wanted, so that a long log takes little memory and a fault is met at once."""

from __future__ import annotations

import bisect
import codecs
import io
import re
import tempfile
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

from playmat import limits
from playmat.errors import SetupError
from playmat.support.files import encoding_of, too_large

_BLOCK_BYTES = 1 << 16
_IN_MEMORY_BYTES = 1 << 23
_LINE = re.compile(rb"\S.*")

Line = tuple[int, bytes]
"""With its number."""


class _Block(NamedTuple):
    first_line: int
    offset: int
    size: int


class Lines:
    """Those that are not blank, in UTF-8. It keeps a copy of the file, which may meanwhile grow or go."""

    def __init__(self, path: Path, file: IO[bytes]) -> None:
        self._path = path
        self._copy = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115  # closed with this object
        weakref.finalize(self, self._copy.close)
        self._blocks: list[_Block] = []
        self._before = [0]
        """How many lines there are before each block, as far as they have been counted."""
        self._open: tuple[_Block | None, list[Line]] = None, []
        self.size = self.whole_size = 0
        """In bytes: of the file, and of its lines that have an end."""
        self._next_line, rest = 1, b""
        for chunk in self._chunks(file):
            whole, end, rest = (rest + chunk).rpartition(b"\n")
            self._keep(whole + end)
            if end:
                self.whole_size = self.size - len(rest)
            # Of a line that is too long, only enough is kept to tell so.
            rest = rest[: limits.LOG_LINE_BYTES + 1]
        self.open_line: Line | None = (self._next_line, rest) if rest.strip() else None
        """The last line if it has no end. It is not among the others until it is given to `keep_open_line`."""

    def __reduce__(self) -> tuple[Any, ...]:
        self._copy.seek(0)
        return Lines, (self._path, io.BytesIO()), {**vars(self), "_copy": self._copy.read()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._copy.write(state["_copy"])
        vars(self).update(state, _copy=self._copy)

    def keep_open_line(self) -> None:
        if self.open_line:
            self._keep(self.open_line[1])

    def get(self, index: int) -> Line | None:
        while self._before[-1] <= index and self._count_next_block():
            pass
        if index >= self._before[-1]:
            return None
        block = bisect.bisect_right(self._before, index) - 1
        return self._lines_of(self._blocks[block])[index - self._before[block]]

    def last(self) -> Line | None:
        return self._lines_of(self._blocks[-1])[-1] if self._blocks else None

    def count(self) -> int:
        while self._count_next_block():
            pass
        return self._before[-1]

    def _chunks(self, file: IO[bytes]) -> Iterator[bytes]:
        chunk = file.read(_BLOCK_BYTES)
        self.is_utf8 = encoding_of(chunk) == "utf-8-sig"
        decoder = codecs.getincrementaldecoder(encoding_of(chunk))("replace")
        while chunk:
            self.size += len(chunk)
            if self.size > limits.LOG_BYTES:
                raise too_large(self._path, limits.LOG_BYTES)
            yield chunk if self.is_utf8 else decoder.decode(chunk).encode()
            chunk = file.read(_BLOCK_BYTES)

    def _keep(self, data: bytes) -> None:
        if data and not data.isspace():
            try:
                self._blocks.append(_Block(self._next_line, self._copy.seek(0, io.SEEK_END), self._copy.write(data)))
            except OSError as error:
                raise SetupError(f"cannot make a working copy of {self._path}: {error.strerror}") from None
        self._next_line += data.count(b"\n")

    def _count_next_block(self) -> bool:
        if is_left := len(self._before) <= len(self._blocks):
            self._before.append(self._before[-1] + len(self._lines_of(self._blocks[len(self._before) - 1])))
        return is_left

    def _lines_of(self, block: _Block) -> list[Line]:
        if block is not self._open[0]:
            self._copy.seek(block.offset)
            data, lines, number, counted = self._copy.read(block.size), [], block.first_line, 0
            for line in _LINE.finditer(data):
                number, counted = number + data.count(b"\n", counted, line.start()), line.start()
                lines.append((number, line[0]))
            self._open = block, lines
        return self._open[1]
