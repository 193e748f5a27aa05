"""Runs the check behind "Is it fair?" in a child process, so that no frame waits for it."""

from __future__ import annotations

import pickle
import threading
from multiprocessing.connection import Connection
from typing import Any

from playmat import Advice, ChildProcess, Setup

_POLL_SECONDS = 0.1
_one_at_a_time = threading.Lock()
"""A check takes every core, and a server may be asked for many."""


class Job:
    def __init__(self, setup: Setup) -> None:
        self._advice = Advice("Waiting for another check to finish" if _one_at_a_time.locked() else "Starting")
        self._cancelled = threading.Event()
        self._child: ChildProcess | None = None
        threading.Thread(target=self._run, args=(setup,), name="playmat fairness", daemon=True).start()

    def poll(self) -> Advice:
        return Advice("Cancelled", done=True) if self._cancelled.is_set() else self._advice

    def cancel(self) -> None:
        self._cancelled.set()
        if self._child:
            self._child.kill()

    def _run(self, setup: Setup) -> None:
        while not _one_at_a_time.acquire(timeout=_POLL_SECONDS):
            if self._cancelled.is_set():
                return
        cause = "its process ended early"
        try:
            self._follow_child(setup)
        except (EOFError, ConnectionError):
            pass
        except (OSError, pickle.PickleError) as error:
            cause = str(error)
        finally:
            _one_at_a_time.release()
            if not self._advice.done:
                self._advice = Advice(f"The check failed: {cause}.", 1, done=True)

    def _follow_child(self, setup: Setup) -> None:
        # It is quiet because anything on standard error would spoil a terminal's screen.
        with ChildProcess(_run_check, setup, quiet=True) as child:
            self._child = child
            while not (self._cancelled.is_set() or self._advice.done):
                self._advice = child.connection.recv()


def _run_check(connection: Connection[Any, Any], setup: Setup) -> None:
    from playmat_lab import fairness_check  # Only the child needs the rest of the lab.

    fairness_check.run(setup, connection.send)
