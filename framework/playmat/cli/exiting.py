"""How a command ends when it is told to, or when something goes wrong: with a message and an exit code."""

from __future__ import annotations

import contextlib
import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator

from playmat.cli.output import remark
from playmat.errors import PlaymatError, SetupError

_FAILED, _BAD_INPUT = 1, 2
_INTERRUPTED, _TERMINATED = 130, 143  # As in a shell: 128 plus the number of SIGINT or SIGTERM.


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which unwinds as Ctrl-C does."""


@contextlib.contextmanager
def exiting_cleanly() -> Iterator[None]:
    try:
        with _raising_on_sigterm():
            yield
    except PlaymatError as error:
        _fail(error, str(error), _BAD_INPUT if isinstance(error, SetupError) else _FAILED)
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", ()):
            remark(note, "Error")
        sys.exit(_TERMINATED if isinstance(interrupt, _Terminated) else _INTERRUPTED)


@contextlib.contextmanager
def reporting_system_errors() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        from playmat.support.text import shown

        subject = shown(str(error.filename)) if error.filename else ""
        if _drop_unwritable_output() or (error.errno in (errno.ENOSPC, errno.EFBIG) and not subject):
            subject = "cannot write the output"
        if error.errno == errno.EPIPE:
            sys.exit(_FAILED)
        cause = error.strerror or str(error)
        message = f"{subject}: {cause}" if subject else cause
        _fail(error, message, _BAD_INPUT if error.errno == errno.ENAMETOOLONG else _FAILED)


def _fail(error: Exception, message: str, code: int) -> None:
    if os.environ.get("PLAYMAT_TRACEBACK"):
        raise error
    with contextlib.suppress(OSError):
        remark(message, "Error")
    sys.exit(code)


def _drop_unwritable_output() -> bool:
    """Returns whether output could not be written. It is then dropped, or Python would complain of it on exit."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return True
    return False


@contextlib.contextmanager
def _raising_on_sigterm() -> Iterator[None]:
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGTERM) not in (signal.SIG_DFL, None):
        yield
        return
    our_pid = os.getpid()

    def terminate(number: int, frame: object) -> None:
        # A second signal, or one for a forked child, ends the process at once.
        signal.signal(number, signal.SIG_DFL)
        if os.getpid() != our_pid:
            signal.raise_signal(number)
        raise _Terminated

    signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
