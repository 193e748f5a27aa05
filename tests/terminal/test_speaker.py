import os
import sys
import time

import pytest

from playmat import ui
from playmat_terminal.speaker import Speaker

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins for players are shell scripts")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a script the only program of its name. The speaker finds no others."""
    for name in ("SSH_CONNECTION", "SSH_TTY", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    usual = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\nPATH='{usual}'\ncd '{tmp_path}'\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return install


@pytest.fixture
def speaker():
    speaker = Speaker()
    yield speaker
    speaker.close()


def play_until(speaker, cue, path):
    patience = time.monotonic() + 20
    while not path.exists():
        assert time.monotonic() < patience
        speaker.play(cue, pytest.fail)
        time.sleep(0.1)


def test_a_player_with_no_device_is_passed_over_for_one_that_works(install, speaker, tmp_path):
    install("paplay", "echo no device >&2; exit 1")
    install("aplay", 'cp "$2" part && mv part heard')
    play_until(speaker, "go", tmp_path / "heard")
    assert (tmp_path / "heard").read_bytes() == ui.sound_wave("go")


def test_a_player_that_hangs_is_ended_with_the_speaker(install, speaker, tmp_path):
    install("paplay", "echo $$ > part && mv part pid; exec sleep 60")
    play_until(speaker, "go", tmp_path / "pid")
    speaker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_over_ssh_only_the_bell_rings_and_only_for_what_matters(install, speaker, tmp_path, monkeypatch):
    install("paplay", "touch heard")
    monkeypatch.setenv("SSH_CONNECTION", "10.0.0.1 50000 10.0.0.2 22")
    rung = []
    for cue in ui.SOUNDS:
        speaker.play(cue, lambda cue=cue: rung.append(cue))
    speaker.close()
    assert sorted(rung) == ["end", "go", "turn"]
    assert not (tmp_path / "heard").exists()


def test_a_tmux_session_that_was_joined_over_ssh_is_silent(install, speaker, tmp_path, monkeypatch):
    install("paplay", "touch heard")
    install("tmux", "echo SSH_CONNECTION=10.0.0.1; test -e asked && touch asked-again; touch asked")
    monkeypatch.setenv("TMUX", "a session")
    play_until(speaker, "go", tmp_path / "asked-again")
    assert not (tmp_path / "heard").exists()
