"""Reads a text file however an editor saved it, and writes one safely."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from playmat.errors import SetupError

_MARKS = (
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
    (b"\xff\xfe", "utf-16"),
    (b"\xfe\xff", "utf-16"),
)


def too_large(path: Path, most: int) -> SetupError:
    return SetupError(f"{path} is too large: the limit is {most:,} bytes")


@contextlib.contextmanager
def reading(path: Path, most: int) -> Iterator[IO[bytes]]:
    """The open file. It may still turn out longer than `most` bytes, if it is a pipe or is growing."""
    try:
        if path.is_dir():
            raise SetupError(f"{path} is a folder, not a file")
        if path.stat().st_size > most:
            raise too_large(path, most)
        with path.open("rb") as file:
            yield file
    except (OSError, ValueError) as error:
        raise SetupError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without its mark: the files that we read begin with a plain character.
    if data[:2].count(0) == 1:
        return "utf-16-le" if data[1:2] == b"\0" else "utf-16-be"
    return "utf-8-sig"


def read_text(path: Path, most: int) -> str:
    """The file's text with plain line ends."""
    with reading(path, most) as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise too_large(path, most)
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise SetupError(f"{path}: line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def write_text(path: Path, text: str) -> None:
    """Replace the file as a whole, or leave it as it was."""
    draft = None
    try:
        target = path.resolve()
        draft = target.with_name(f".playmat-{os.getpid()}.tmp")
        draft.write_text(text, encoding="utf-8")
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except (OSError, ValueError, RuntimeError) as error:
        if draft:
            with contextlib.suppress(OSError):
                draft.unlink()
        raise SetupError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from None
