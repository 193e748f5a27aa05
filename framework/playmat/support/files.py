"""Reads a text file in any Unicode form, and replaces one atomically."""

import contextlib
import json
import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from playmat.errors import SetupError

_DOS_END_OF_FILE = "\x1a"
_RETRY_SECONDS = (0.005, 0.01, 0.02, 0.05, 0.1)


def too_large(path: Path, max_bytes: int) -> SetupError:
    return SetupError(f"{path} is too large: the limit is {max_bytes:,} bytes")


@contextlib.contextmanager
def reading(path: Path, max_bytes: int) -> Iterator[IO[bytes]]:
    """Opens a file for reading. It may still turn out longer than `max_bytes`, if it is a pipe or is growing."""
    try:
        if path.is_dir():
            raise SetupError(f"{path} is a folder, not a file")
        if path.stat().st_size > max_bytes:
            raise too_large(path, max_bytes)
        with path.open("rb") as file:
            yield file
    except (OSError, ValueError) as error:
        raise SetupError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None


def read_text(path: Path, max_bytes: int) -> str:
    """Returns the file's text, with each line ending in a plain newline."""
    with reading(path, max_bytes) as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise too_large(path, max_bytes)
    return decode(data, str(path))


def decode(data: bytes, source: str) -> str:
    """Returns the text of a file's bytes. An error begins with `source`."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise SetupError(f"{source}: line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix(_DOS_END_OF_FILE)


def write_text(path: Path, text: str) -> None:
    """Replaces the whole file with `text` in UTF-8, or leaves it as it was and raises `SetupError`."""
    draft = None
    try:
        target = path.resolve()
        draft = target.with_name(f".playmat-{os.getpid()}-{threading.get_ident()}.tmp")
        draft.write_text(text, encoding="utf-8")
        if target.exists():
            draft.chmod(target.stat().st_mode)
        _replace(target, draft)
    except (OSError, ValueError, RuntimeError) as error:
        if draft:
            with contextlib.suppress(OSError):
                draft.unlink()
        raise SetupError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from None


def _replace(target: Path, draft: Path) -> None:
    """Windows refuses while anybody has the target open, as a virus scanner or another playmat may for a moment."""
    for seconds in _RETRY_SECONDS:
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    draft.replace(target)
