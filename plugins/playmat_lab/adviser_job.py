"""Runs an adviser's work in a child process, so that no frame waits for it."""

from __future__ import annotations

import os
import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import Any

from playmat import Advice, ChildProcess, Pace, PlaymatError, Setup, printable

_POLL_SECONDS = 0.1
_one_at_a_time = threading.Lock()
"""A check takes every core, and a server may be asked for many."""


class Job:
    """The child calls `work(*arguments, send)`, which sends its progress, and last of all an `Advice` that is done."""

    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        self._call = work, arguments
        self._advice = Advice("Waiting for another check to finish" if _one_at_a_time.locked() else "Starting")
        self._cancelled = threading.Event()
        self._child: ChildProcess | None = None
        threading.Thread(target=self._run, name="playmat adviser", daemon=True).start()

    def poll(self) -> Advice:
        return Advice("Cancelled", done=True) if self._cancelled.is_set() else self._advice

    def cancel(self) -> None:
        self._cancelled.set()
        if self._child:
            self._child.kill()

    def _run(self) -> None:
        while not _one_at_a_time.acquire(timeout=_POLL_SECONDS):
            if self._cancelled.is_set():
                return
        cause = "its process ended early"
        try:
            self._follow_child()
        except (EOFError, ConnectionError):
            pass
        except (OSError, pickle.PickleError) as error:
            cause = str(error)
        finally:
            _one_at_a_time.release()
            if not self._advice.done:
                self._advice = Advice(f"The check failed: {cause}.", 1, done=True)

    def _follow_child(self) -> None:
        # It is quiet because anything on standard error would spoil a terminal's screen.
        with ChildProcess(_run_in_child, *self._call, quiet=True) as child:
            self._child = child
            while not (self._cancelled.is_set() or self._advice.done):
                self._advice = child.connection.recv()


def _run_in_child(connection: Connection[Any, Any], work: Callable[..., None], arguments: tuple[object, ...]) -> None:
    from playmat_lab.batches import GameFailed  # Only the child needs the rest of the lab.

    if sys.platform != "win32":
        os.nice(10)  # The game on the screen comes first.
    try:
        work(*arguments, connection.send)
    except PlaymatError as error:
        cause = error.cause if isinstance(error, GameFailed) else str(error)
        connection.send(Advice(f"The check failed: {printable(cause)}", 1, done=True))


def check_fairness(setup: Setup, paces: Sequence[Pace], send: Callable[[Advice], None]) -> None:
    from playmat_lab import fairness_check

    fairness_check.run(setup, send, paces)
