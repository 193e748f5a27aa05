"""Plays the table's sounds through the system's own player, without ever holding up a frame."""

from __future__ import annotations

import contextlib
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from playmat import ui

_PLAYERS = (("afplay",), ("paplay",), ("pw-play",), ("aplay", "-q"))
_WORTH_A_BELL = ("go", "turn", "end")
_STALE_SECONDS = 0.5
_LONGEST_SECONDS = 3


class Speaker:
    """Over SSH the system's player is on the wrong machine, so the few cues that matter ring the terminal's bell."""

    def __init__(self) -> None:
        self._cues: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._playing: subprocess.Popen[bytes] | None = None
        self._is_closed = False

    def play(self, cue: str, bell: Callable[[], None]) -> None:
        if os.environ.get("SSH_CONNECTION") or os.environ.get("SSH_TTY"):
            if cue in _WORTH_A_BELL:
                bell()
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="terminal-sound", daemon=True)
            self._thread.start()
        if self._thread.is_alive():
            self._cues.put((cue, time.monotonic()))

    def close(self) -> None:
        self._is_closed = True
        self._cues.put(None)
        if self._playing:
            self._playing.kill()
        if self._thread:
            self._thread.join(_STALE_SECONDS)

    def _work(self) -> None:
        players = [player for player in _PLAYERS if shutil.which(player[0])]
        with contextlib.suppress(OSError), tempfile.TemporaryDirectory(prefix="playmat-") as folder:
            while (players or sys.platform == "win32") and (asked := self._cues.get()) and not self._is_closed:
                cue, when = asked
                if time.monotonic() - when > _STALE_SECONDS or _is_tmux_remote():
                    continue
                if sys.platform == "win32":
                    import winsound

                    with contextlib.suppress(RuntimeError):
                        winsound.PlaySound(ui.sound_wave(cue), winsound.SND_MEMORY | winsound.SND_NODEFAULT)
                    continue
                path = Path(folder, f"{cue}.wav")
                if not path.exists():
                    path.write_bytes(ui.sound_wave(cue))
                while players and not self._is_closed and not self._run([*players[0], str(path)]):
                    del players[0]

    def _run(self, command: list[str]) -> bool:
        """Returns whether it played. One that fails or hangs has no audio device."""
        nowhere = subprocess.DEVNULL
        with subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere) as self._playing:
            try:
                return self._playing.wait(0 if self._is_closed else _LONGEST_SECONDS) == 0
            except subprocess.TimeoutExpired:
                self._playing.kill()
                return False


def _is_tmux_remote() -> bool:
    """A tmux session that began on this machine may since have been joined over SSH, which only tmux knows."""
    if not os.environ.get("TMUX"):
        return False
    try:
        answer = subprocess.run(["tmux", "show-environment", "SSH_CONNECTION"], capture_output=True, timeout=1)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return answer.stdout.startswith(b"SSH_CONNECTION=")
