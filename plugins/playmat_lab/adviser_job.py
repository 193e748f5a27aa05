"""Runs the check behind "Is it fair?" in a process of its own, so that no frame waits for it."""

from __future__ import annotations

import contextlib
import json
import pickle
import subprocess
import sys
import threading

from playmat import Advice, Setup

_POLL_SECONDS = 0.1
_one_at_a_time = threading.Lock()
"""A check takes every core, and a server may be asked for many."""


class Job:
    def __init__(self, setup: Setup) -> None:
        self._advice = Advice("Waiting for another check to finish" if _one_at_a_time.locked() else "Starting")
        self._cancelled = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self._work, args=(setup,), name="playmat fairness", daemon=True).start()

    def poll(self) -> Advice:
        return Advice("Cancelled", done=True) if self._cancelled.is_set() else self._advice

    def cancel(self) -> None:
        self._cancelled.set()
        if process := self._process:
            process.kill()

    def _work(self, setup: Setup) -> None:
        while not _one_at_a_time.acquire(timeout=_POLL_SECONDS):
            if self._cancelled.is_set():
                return
        cause = "its process ended early"
        try:
            self._follow(pickle.dumps(setup))
        except (OSError, ValueError, TypeError, AttributeError, pickle.PickleError) as error:
            cause = str(error)
        finally:
            _one_at_a_time.release()
            if not self._advice.done:
                self._advice = Advice(f"The check failed: {cause}.", 1, done=True)

    def _follow(self, setup: bytes) -> None:
        # -P keeps the user's files from hiding modules. Anything on standard error would spoil a terminal's screen.
        command = [sys.executable, "-P", "-m", "playmat_lab.adviser_process"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
            self._process = process
            assert process.stdin and process.stdout
            try:
                if not self._cancelled.is_set():
                    process.stdin.write(setup)
                    process.stdin.flush()
                    for line in process.stdout:
                        self._advice = Advice(*json.loads(line))
                        if self._advice.done:
                            break
            finally:
                with contextlib.suppress(OSError):
                    process.kill()
