"""Output files. Each is created before the work starts, and none is ever overwritten."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator

from playmat import PlaymatError, SetupError

Write = Callable[[bytes], None]


@contextlib.contextmanager
def new_file(name: str) -> Iterator[Write]:
    """Yields a function that appends to a new file. If nothing is written, no file is left."""
    path = os.path.expanduser(name)
    try:
        file = open(path, "xb", buffering=0)  # noqa: SIM115  # only a failure to open is a SetupError
    except FileExistsError:
        raise SetupError(f"{name!r} exists already; choose another name, or delete it") from None
    except (OSError, ValueError) as error:
        raise SetupError(f"cannot write {name!r}: {getattr(error, 'strerror', error)}") from None

    def write(data: bytes) -> None:
        try:
            while data:
                data = data[file.write(data) :]
        except OSError as error:
            raise PlaymatError(f"cannot write {name!r}: {error.strerror}") from None

    try:
        yield write
    finally:
        empty = file.tell() == 0
        file.close()
        if empty:
            with contextlib.suppress(OSError):
                os.remove(path)
